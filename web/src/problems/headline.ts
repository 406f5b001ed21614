// What #result says of a problem.
import type { Outcome, Solution } from "../engine/types";
import type { Words } from "../words";
import type { Judged } from "./types";

/** Such an output stands in the headline. */
export const isBrief = ({ output }: Judged) => /^.{1,16}\n$/.test(output);

/** The judge's answer to the whole input, and then the route of the case on the board. */
export function describeJudged(words: Words, outcome: Outcome<Solution>): [string, string] {
  if (outcome.error) return [words.say("No answer yet"), words.errorInInput(outcome.error)];
  const { judged, route, reason } = outcome;
  const headline =
    judged && isBrief(judged)
      ? words.say("The judge's answer: %s", judged.output.trim())
      : words.say("The judge's answer");
  if (!route && !reason) return [headline, ""];
  const onBoard = words.say("On the board: %s.", words.answer(outcome));
  return [headline, reason ? `${onBoard} ${words.sentences(reason.said)}` : onBoard];
}
