import { useMemo, useState } from "preact/hooks";
import { say } from "../../../language";
import { explained } from "../cards/Card";
import { hintFor, hintInWords } from "../hints";
import { type Offer, offersForSpace } from "../turn/offers";
import { missingAt } from "../turn/prompts";
import type { Turn } from "../turn/useTurn";
import type { Space } from "../types.gen";
import { Coast } from "./Coast";
import { areaOf, centreOf, HEX, placedAt, spaceTowards } from "./hexes";
import { Find, Glow, HintFlag, Pawns, Trail } from "./overlays";
import { Tile } from "./Tile";
import { Viewport } from "./Viewport";
import "./island.css";

/** While a specialist is being placed, only its tiles are lit. */
function offersAt({ view, choices, question }: Turn, space: string): readonly Offer[] {
  if (question?.place === undefined) return offersForSpace(view, choices, space);
  return question.offers.filter((offer) => offer.space === space);
}

interface TargetProps {
  turn: Turn;
  space: Space;
  isTabStop: boolean;
  onFocus(): void;
}

/** The part of a tile that is tapped, focused and read aloud. */
function Target({ turn, space, isTabStop, onFocus }: TargetProps) {
  const { view, players } = turn;
  const offers = offersAt(turn, space.id);
  const [offer] = offers;
  const present = players.filter((_, seat) => view.players[seat]?.space === space.id);
  const isUnderfoot = view.players[view.mover ?? 0]?.space === space.id;
  const told = space.kind === "camp" ? `${space.text}.` : explained(space.id, space.text);
  const words = [
    offer && `${offer.text}.`,
    told,
    ...present.map(({ name }) => say("{name} is here.", { name })),
    hintInWords(hintFor(turn.hints, ["move"], space.id)),
  ];
  const preview = () => turn.setPreview(offer ?? null);

  function tap() {
    if (offer)
      turn.choose({
        prompt: isUnderfoot ? say("Dig how?") : say("Go to {space} how?", { space: space.id }),
        offers,
      });
    else turn.setRemark(`${missingAt(turn, space.id)} ${told}`.trim());
  }

  function press(event: KeyboardEvent) {
    const next = spaceTowards(view.spaces, space, event.key);
    const map = (event.currentTarget as SVGElement).ownerSVGElement;
    if (next) map?.querySelector<SVGElement>(`[data-space="${next.id}"]`)?.focus();
    else if (event.key === "Enter" || event.key === " ") tap();
    else return;
    event.preventDefault();
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: a drawing has no buttons
    <path
      class={offer ? "rh-target lit" : "rh-target"}
      d={HEX}
      transform={placedAt(centreOf(space))}
      role="button"
      tabindex={offer || isTabStop ? 0 : -1}
      aria-label={words.filter(Boolean).join(" ")}
      data-space={space.id}
      data-underfoot={isUnderfoot}
      onClick={tap}
      onKeyDown={press}
      onFocus={() => {
        onFocus();
        preview();
      }}
      onBlur={() => turn.setPreview(null)}
      onPointerEnter={preview}
      onPointerLeave={() => turn.setPreview(null)}
    />
  );
}

export function Island({ turn }: { turn: Turn }) {
  const { view, preview, step } = turn;
  const { spaces } = view;
  const spaceNamed = (name?: string) => spaces.find(({ id }) => id === name);
  const underfoot = view.players[view.mover ?? view.seat ?? 0]?.space;
  const [focused, setFocused] = useState<{ id: string; step: number } | null>(null);
  const followed = spaceNamed(focused?.step === step ? focused.id : underfoot);
  const ground = useMemo(
    () => (
      <>
        <Coast spaces={spaces} />
        {spaces
          .toSorted((a, b) => a.row - b.row)
          .map((space) => (
            <g key={space.id} data-tile={space.id} transform={placedAt(centreOf(space))}>
              <Tile face={space} />
            </g>
          ))}
      </>
    ),
    [JSON.stringify(spaces)],
  );

  const glows = spaces.map((space) => {
    const [offer] = offersAt(turn, space.id);
    return (
      offer && (
        <g key={space.id} transform={placedAt(centreOf(space))}>
          <Glow offer={offer} isUnderfoot={space.id === underfoot} />
        </g>
      )
    );
  });
  const flags = spaces.map((space) => {
    const hint = hintFor(turn.hints, ["move"], space.id);
    const isMarked = turn.hints[0]?.marks?.includes(space.id);
    return (
      (hint || isMarked) && (
        <g key={space.id} transform={placedAt(centreOf(space))}>
          {isMarked && <path class="rh-marked" d={HEX} />}
          {hint && <HintFlag hint={hint} />}
        </g>
      )
    );
  });

  return (
    <Viewport area={areaOf(spaces)} follow={followed && centreOf(followed)} pointed={turn.pointed}>
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: the targets below say all this in words */}
      <g class="rh-scenery" aria-hidden="true">
        {ground}
        <g class="rh-glows">{glows}</g>
        {preview?.route && (
          <Trail
            through={[underfoot, ...preview.route.path].flatMap((id) => spaceNamed(id) ?? [])}
          />
        )}
        <Pawns turn={turn} />
        <g>{flags}</g>
        <g key={step}>
          {turn.events.map((event) => (
            <Find key={event.kind} event={event} spaces={spaces} />
          ))}
        </g>
      </g>
      {spaces.map((space) => (
        <Target
          key={space.id}
          turn={turn}
          space={space}
          isTabStop={space === followed}
          onFocus={() => setFocused({ id: space.id, step })}
        />
      ))}
    </Viewport>
  );
}
