import { useMemo, useState } from "preact/hooks";
import { BoardMap, linkKey, placesByName } from "../../map";
import { endsOf } from "../moves";
import type { Spotlight } from "../panels/Scores";
import { regionName, t } from "../text";
import type { TurnProps } from "../turn/controls";
import { linkVerb, openLinks, pickLink, pickSite } from "../turn/gestures";
import type { Destination, Step } from "../types";
import { Crew } from "./Crew";
import { Lines, linkOf, Route } from "./Lines";
import { lastJourney, marksOf } from "./marks";
import { Site } from "./Site";

interface Props extends TurnProps {
  pointed: string | null;
  onPoint(site: string | null): void;
  spotlight: Spotlight;
}

/** The sites that bear a price: where the crew can go now, or could once the actions are over. */
function pricedWays({ table, draft }: TurnProps): (Destination | Step)[] {
  if (!table.myTurn) return [];
  if (table.view.phase === "action") return draft.after.aids.destinations;
  const { destinations, steps } = draft.at(draft.depth).aids;
  return draft.byHand ? steps.toSorted((a, b) => a.cost - b.cost) : destinations;
}

export function Board({ table, draft, pointed, onPoint, spotlight }: Props) {
  const { view, atlas, components, plan } = table;
  const places = useMemo(() => placesByName(atlas), [atlas]);
  const [pointedLink, setPointedLink] = useState<string | null>(null);
  const journey = useMemo(() => lastJourney(table.log, components.board.start), [table.log, components]);

  const moving = table.myTurn && view.task === "move";
  const ways = pricedWays({ table, draft });
  const wayTo = (site: string | null) => ways.find((way) => way.site === site);
  const tried = moving ? wayTo(pointed) : undefined;
  const before = draft.choices.slice(0, draft.depth).flatMap((choice) => choice.moves);
  const drafted = marksOf(
    tried ? [...before, ...("moves" in tried ? tried.moves : [tried.move])] : draft.moves,
    view.crew,
  );
  const planned = marksOf(plan?.moves ?? [], view.crew);
  const colourOf = (seat: number | null | undefined) => table.seats[seat ?? -1]?.colour ?? "grey";
  const own = colourOf(view.to_move);

  const open = openLinks(table, draft);
  const verb = linkVerb(table, draft);
  const pickableLinks = verb === "lift" ? open : verb ? atlas.links.map(linkOf) : [];
  const swapping = table.myTurn && (view.task === "swap" || view.task === "second_swap");
  const swappable = swapping ? draft.at(draft.depth).legal_moves : [];
  const lit = [...drafted.swapped, view.turn?.swapping, drafted.route.at(-1), table.aids.join?.site];
  const hinted = [...planned.swapped, planned.route.at(-1)];
  const route = drafted.route.length > 0 ? drafted.route : planned.route;
  const focus = [route, ...[...drafted.laid, ...drafted.lifted, ...planned.laid].map(endsOf), drafted.swapped].flat();

  return (
    <BoardMap
      atlas={atlas}
      label={t("map.label", { site: view.crew })}
      pickable={verb ? Object.keys(view.tiles) : undefined}
      onPick={(site) => pickSite(table, draft, site)}
      onPoint={onPoint}
      pickableLinks={pickableLinks.map((link) => linkKey(...endsOf(link)))}
      onPickLink={(link) => pickLink(table, draft, linkOf(link))}
      onPointLink={(link) => setPointedLink(link && linkOf(link))}
      reveal={focus.length > 0 ? focus : [view.crew]}
      highlightRegion={spotlight && "region" in spotlight ? spotlight.region : null}
    >
      {atlas.regions.map(
        ({ id, label }) =>
          label && (
            <text key={id} class="fe-region" x={label.x + label.width / 2} y={label.y + label.height - 3}>
              {regionName(id)}
            </text>
          ),
      )}
      {route.length === 0 && journey && (
        <Route atlas={atlas} route={journey.route} class="fe-past" colour={colourOf(journey.seat)} />
      )}
      <Route atlas={atlas} route={route} class="fe-band" />
      <Lines
        table={table}
        open={open}
        pointed={pointedLink !== null && open.includes(pointedLink) ? pointedLink : null}
        drafted={drafted}
        planned={planned}
        network={spotlight && "network" in spotlight ? table.aids.networks[spotlight.network]?.links : undefined}
        colour={own}
      />
      <Route atlas={atlas} route={route} class="fe-current" />
      {atlas.places.map((place) => (
        <Site
          key={place.name}
          table={table}
          place={place}
          price={wayTo(place.name)?.cost}
          active={moving ? wayTo(place.name) !== undefined : swappable.includes(`swap ${place.name}`)}
          faded={moving && !wayTo(place.name)}
          lit={lit.includes(place.name)}
          hinted={hinted.includes(place.name)}
        />
      ))}
      <Crew places={places} site={view.crew} journey={table.latest.length > 0 ? journey : null} />
    </BoardMap>
  );
}
