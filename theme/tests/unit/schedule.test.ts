import { isDue, noteAttempt, practiceItems, remember, type Subject } from "../../scripts/coach/schedule";
import { same } from "./check";

const DAY = 24 * 60 * 60 * 1000;
const subject: Subject = { kind: "exercise", lang: "en", page: "lessons/ko/", id: "first", prompt: "Take the ko." };

/** Runs a test on a clock that starts one evening in June and moves only by `sleep`. */
function withClock(test: (sleep: (days: number) => void) => void): void {
  const realNow = Date.now;
  let now = new Date(2030, 5, 1, 20).getTime();
  Date.now = () => now;
  try {
    test((days) => {
      now += days * DAY;
    });
  } finally {
    Date.now = realNow;
  }
}

function waitUntilDue(sleep: (days: number) => void): number {
  let days = 0;
  for (; !practiceItems().some(isDue); days++) sleep(1);
  return days;
}

export function eachSuccessLengthensTheWaitUntilTheItemIsLearned(): void {
  withClock((sleep) => {
    remember("ko", subject);
    const waits: number[] = [];
    while (practiceItems().length > 0 && waits.length < 10) {
      waits.push(waitUntilDue(sleep));
      noteAttempt("ko", true);
    }
    same("the waits", waits, [1, 3, 7, 16, 35]);
  });
}

export function anEarlySuccessCountsForNothingAndAMissStartsAgain(): void {
  withClock((sleep) => {
    remember("ko", subject);
    waitUntilDue(sleep);
    noteAttempt("ko", true);
    noteAttempt("ko", true);
    same("the streak", practiceItems()[0]?.streak, 1);
    noteAttempt("ko", false);
    same("the wait after a miss", waitUntilDue(sleep), 1);
  });
}

export function theBestKnownItemMakesWayForANewOne(): void {
  withClock((sleep) => {
    for (let index = 0; index < 100; index++) remember(`item${index}`, subject);
    sleep(1);
    noteAttempt("item7", true);
    remember("new", subject);
    const keys = practiceItems().map(({ key }) => key);
    same("kept", [keys.length, keys.includes("new"), keys.includes("item7")], [100, true, false]);
  });
}
