import { expect, test } from "vitest";
import { BOT_SCORES } from "../../../src/app/features/daily/bot-scores";
import { dailyOf, kindOf } from "../../../src/app/features/daily/calendar";
import { MEDALS, medalsFor, targetOf } from "../../../src/app/features/daily/medals";
import { playToday, setDay } from "../../support/daily";
import { openVirtual } from "../../support/virtual";
import { wordsDuring } from "../../support/words";
import { KINDS, scoreIn } from "../../medals/bot";

const DAY = 20_800;

test("every day of ten years has three rising targets, and the bot's median wins gold", () => {
  for (let day = DAY; day < DAY + 3650; day++) {
    const [bronze, silver, gold] = [1, 2, 3].map((medal) => targetOf(day, medal));
    expect([bronze > 0, silver > bronze, gold > silver]).toEqual([true, true, true]);
    expect(medalsFor(day, BOT_SCORES[kindOf(dailyOf(day))][0])).toBe(3);
  }
});

test("the table is what the bot scores", () => {
  // A kind in five, which takes in every mode. `npm run medals` writes them all.
  for (const [kind, daily] of [...KINDS].filter((_, nth) => nth % 5 === 3))
    expect(scoreIn(daily), String(kind)).toEqual(BOT_SCORES[kind]);
});

test("the ready screen and the result show the next medal, and the calendar keeps what was won", () => {
  const device = openVirtual("banglejs2");
  setDay(device, DAY);
  expect(wordsDuring(device, () => device.ask('adder.start("daily")'))).toContain(
    `daily: bronze at ${targetOf(DAY, 1)}`,
  );
  expect(wordsDuring(device, () => playToday(device, 0))).toMatch(/game over\n.*\nbronze at/);
  let score;
  const words = wordsDuring(device, () => (score = playToday(device, 250)));
  const medal = MEDALS[medalsFor(DAY, score)].toLowerCase();
  expect([medal, words]).toEqual([
    expect.stringMatching(/./),
    expect.stringContaining(`${medal}!`),
  ]);
  setDay(device, DAY + 1);
  playToday(device, 0);
  setDay(device, DAY + 9);
  device.launch();
  device.choose("records");
  expect(wordsDuring(device, () => device.choose("daily medals"))).toMatch(
    new RegExp(`\\ns\\ns\\n${medal[0]}\\n.\\nbest streak: 2$`),
  );
});
