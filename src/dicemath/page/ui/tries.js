import { t, tn } from "../lib/words.js";

const TRIES = 3; // `STRIKES`, in `games/kit/answers.py`

/**
 * How many wrong results a player may yet give, once they have given one.
 * @param {number | null} count
 */
export function triesWords(count) {
  if (!count || count >= TRIES) return null;
  return count === 1
    ? { label: t("Last try"), sentence: t("Last try.") }
    : {
        label: tn("{count} try left", "{count} tries left", count),
        sentence: tn("{count} try left.", "{count} tries left.", count),
      };
}

/**
 * A refusal lies over whatever counts the tries, so a wrong result's tells them itself.
 * @param {import("../lib/refused.js").Refusal | null} refusal
 * @param {ReturnType<typeof triesWords>} tries
 */
export const withTries = (refusal, tries) =>
  refusal?.code === "wrong_result" && tries
    ? { ...refusal, message: `${refusal.message} ${tries.sentence}` }
    : refusal;
