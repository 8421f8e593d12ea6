import { EmulatedDevice } from "./test/support/emulator"; import { fromBinary } from "./firmware/formats/bytes";
const d=await EmulatedDevice.fresh("banglejs2");
for (const body of ['9','10','2570','"0123456789"','"x\\x0ay"'].map(v=>'isNaN('+v+'),savx()')) { d.write("t.js",fromBinary(`(function(){var a;function f(){"ram";${body}}f()})()`)); d.collect(); d.printed=""; d.command('eval(require("Storage").read("t.js"))'); d.collect(); console.log(body,JSON.stringify(d.printed.split("\n").slice(1,4).join("\n"))); }
