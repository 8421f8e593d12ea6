import { buildProgram, codeOf, profileOf } from "./test/firmware/compiler/support/programs";
console.log(codeOf(buildProgram(`declare const n:number; function rare(a: number) { print([a, a + 1, a + 2, a + 77]); }
      function tick() { if (n) rare(n); } setInterval(tick, 1); rare(1); rare(2);`,{profile:profileOf({tick:40,rare:30})})));
