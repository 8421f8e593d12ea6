import { readFileSync } from "node:fs";

/** The bot of docs/api.md. */
export const BOT = /## A bot.*```js\n(.*?)```/s.exec(readFileSync("docs/api.md", "utf8"))![1];
