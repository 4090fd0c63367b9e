import { say, sayRich } from "../../../language";
import { Die } from "../pad/Die";
import { OPERATION_NAMES, OPERATIONS } from "../wording";
import { Example } from "./Example";
import "./rules.css";

const RESULTS = { low: 3, high: 4, diff: 1, sum: 7, product: 12 };

const BONUSES = [
  [3, 1],
  [4, 3],
  [5, 6],
  [6, 10],
  [7, 15],
  [8, 20],
  [9, 25],
] as const;

export function Rules() {
  return (
    <div class="trek-rules">
      <p>
        {sayRich(
          "Fill a mountain’s circles with numbers. Numbers that count up make <b>ropes</b>, equal numbers make <b>zones</b>, and both score. When the sheet is full, the highest total wins.",
        )}
      </p>

      <h3>{say("One roll for everybody")}</h3>
      <p>
        {say(
          "The yellow die shows 0 to 5, the red one 1 to 6. Everybody turns them into one number, in secret and at the same time, with one of five operations.",
        )}
      </p>
      <figure class="trek-example">
        <div class="trek-dice">
          <Die colour="yellow" value={3} />
          <Die colour="red" value={4} />
        </div>
        <figcaption>
          <dl>
            {OPERATIONS.map((operation) => (
              <div key={operation}>
                <dt>{OPERATION_NAMES[operation]}</dt>
                <dd>{RESULTS[operation]}</dd>
              </div>
            ))}
          </dl>
        </figcaption>
      </figure>
      <p>
        {say(
          "Using an operation ticks one of its boxes. It has five, or four as on the printed sheets, and then it is gone. Your first number goes in any circle; each later one in an empty circle that touches a filled one.",
        )}
      </p>

      <h3>{say("Ropes")}</h3>
      <Example
        numbers={[5, 6, 7, 8]}
        rope={[0, 1, 2, 3]}
        caption={say("A rope scores its highest number, and 1 for each other circle: 8 + 3 = 11.")}
      />
      <p>
        {say(
          "A new number is roped to a neighbour that is one lower, and to one that is one higher, if that end of theirs is free. So it can join two ropes, but a rope never forks. Where several neighbours would do, you choose, and the knot stays for good.",
        )}
      </p>

      <h3>{say("Zones")}</h3>
      <Example
        numbers={[9, 9, 9, 10]}
        zone={[0, 1, 2]}
        rope={[2, 3]}
        caption={say(
          "A zone scores its number, and 1 for each other circle: 9 + 2 = 11. The rope adds 10 + 1.",
        )}
      />
      <p>
        {say(
          "Equal numbers that touch are a zone. A circle can be in one zone and one rope at once.",
        )}
      </p>

      <h3>{say("Penalties")}</h3>
      <Example
        numbers={[2, null, 6, 11]}
        lone={[0, 2, 3]}
        dangerous={[1, 2]}
        caption={say("Three lone numbers and a frown cost 3 points each: −12.")}
      />
      <p>
        {sayRich(
          "A circle takes numbers up to 12, and a <b>dangerous</b> one, with its jagged rim, only up to 6. Anything higher becomes a <b>frown</b>, which fills the circle and joins nothing. A number is <b>lone</b> for as long as it is in no rope and no zone.",
        )}
      </p>

      <h3>{say("Bonuses")}</h3>
      <p>{say("Your longest rope earns a bonus, and so does your largest zone.")}</p>
      <table aria-label={say("Bonuses")}>
        <tbody>
          <tr>
            <th scope="row">{say("Circles")}</th>
            {BONUSES.map(([circles]) => (
              <td key={circles}>{circles}</td>
            ))}
            <td>{say("each more")}</td>
          </tr>
          <tr>
            <th scope="row">{say("Bonus")}</th>
            {BONUSES.map(([circles, bonus]) => (
              <td key={circles}>{bonus}</td>
            ))}
            <td>+5</td>
          </tr>
        </tbody>
      </table>

      <h3>{say("Winning")}</h3>
      <p>
        {sayRich(
          "The highest total wins, and a tie is shared. Alone, you win by reaching the sheet’s <b>summit</b> score, or by finishing a sheet that has none.",
        )}
      </p>
      <p>
        {sayRich(
          "An <b>Expedition</b> climbs Dunai, Kagkot and Dhaulagiri in turn. Reaching their summits of 65, 70 and 75 points earns 1, 3 and 5 stars. The best score earns 1, 2 and 3, even below the summit. Most stars wins, and points decide between equal stars. Alone, you earn stars only at a summit, and must reach all three.",
        )}
      </p>
      <p class="soft">
        {say(
          "Our own rulings: shared ties, the goals of a solo game, who earns the best-score stars, and the Expedition’s tie-break.",
        )}
      </p>

      <h3>{say("At the table")}</h3>
      <p>
        {say(
          "Pick an operation and a circle, in either order, and confirm. You can take a move back until the last player has chosen. Tap a player to see their sheet.",
        )}
      </p>
      <p>
        {sayRich(
          "By keyboard, once you are on the board: <kbd>1</kbd> to <kbd>5</kbd> pick an operation, <kbd>Tab</kbd> and the arrow keys move between circles, <kbd>Enter</kbd> picks one and then confirms, and <kbd>Esc</kbd> starts the move again.",
        )}
      </p>
    </div>
  );
}
