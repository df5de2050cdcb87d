import type { Review, Step } from "../model/hangman/coach.ts";
import type { CoachPlay } from "../model/hangman/strategy.ts";
import type { Html } from "./html.ts";
import { countMisses } from "./phrases.ts";
import { tableHead } from "./table-head.tsx";

/** Only a certainty shows as 0% or 100%. */
function percent(chance: number): string {
  return `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, Math.round(chance * 100))) : chance * 100}%`;
}

function skillInWords(skill: number): string {
  if (skill >= 0.9) return "You chose very well: your guesses were close to the best there were.";
  if (skill >= 0.65) return "You chose well, though some other letters had a better chance.";
  return "You took some long shots. Try the letters that fit the most words first.";
}

function luckInWords(luck: number): string {
  if (luck >= 1) return "Luck was on your side, with more hits than those guesses usually get.";
  if (luck <= -1) return "You were unlucky, with fewer hits than those guesses usually get.";
  return "Your luck was about normal.";
}

function coachInWords({ letters, misses, won }: CoachPlay): string {
  const tried = [...letters.toUpperCase()].join(", ");
  return `The coach would have tried ${tried}, and ${won ? `won with ${countMisses(misses)}` : "lost"}.`;
}

function StepRow({ letter, hit, fitting, chance, bestLetter, bestChance }: Step): Html {
  return (
    <tr>
      <th scope="row">{`${letter?.toUpperCase() ?? "Word"}, ${hit ? "hit" : "miss"}`}</th>
      <td>{fitting}</td>
      <td>{percent(chance)}</td>
      <td>{`${bestLetter.toUpperCase()} ${percent(bestChance)}`}</td>
    </tr>
  );
}

/** The review is worked out only for a player who asks for it. */
export function Coach({ review, devious }: { review: Review | true; devious: boolean }): Html {
  if (review === true) {
    return (
      <p id="coach">
        <a href="?review#coach">Review this round with the coach</a>
      </p>
    );
  }
  return (
    <section id="coach">
      <h2>The coach’s review</h2>
      <p>
        {skillInWords(review.skill)}{" "}
        {devious ? "Luck played no part, since the opponent was dodging." : luckInWords(review.luck)}
      </p>
      <table>
        {tableHead("Your guess", "Words that fitted", "Its chance", "Best letter")}
        <tbody>{review.steps.map(StepRow)}</tbody>
      </table>
      <p>
        {coachInWords(review.coach)}{" "}
        {review.added && "The answer is not in its dictionary, so it was added for this review."}
      </p>
    </section>
  );
}
