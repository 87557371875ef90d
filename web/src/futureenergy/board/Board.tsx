import { useMemo, useState } from "preact/hooks";
import { type Atlas, BoardMap, linkKey } from "../../map";
import { endsOf, targets } from "../moves";
import type { Spotlight } from "../panels/Scores";
import { regionName, t } from "../text";
import type { TurnProps } from "../turn/controls";
import { linkVerb, openLinks, pickLink, pickSite } from "../turn/gestures";
import type { Destination, Step } from "../types";
import { Crew } from "./Crew";
import { Lines, linkOf, Route } from "./Lines";
import { lastJourney, type Marks, marksOf, sitesOf } from "./marks";
import { Site } from "./Site";

interface Props extends TurnProps {
  /** The site that the mouse or the keyboard is on in the list beside the map. */
  listed: string | null;
  spotlight: Spotlight;
}

const isMoving = ({ table }: TurnProps) => table.myTurn && table.view.task === "move";

/** The sites that bear a price: where the crew can go now, or could once the actions are over. */
function pricedWays({ table, draft }: TurnProps): (Destination | Step)[] {
  if (!table.myTurn) return [];
  if (table.view.phase === "action") return draft.after.aids.destinations;
  const { destinations, steps } = draft.at(draft.depth).aids;
  return draft.byHand ? steps.toSorted((a, b) => a.cost - b.cost) : destinations;
}

/** The draft as it would be after a click on `site`, if that is a way for the crew; else as it is. */
function draftMarks(turn: TurnProps, site: string | null): Marks {
  const { table, draft } = turn;
  const way = isMoving(turn) ? pricedWays(turn).find((way) => way.site === site) : undefined;
  if (!way) return marksOf(draft.moves, table.view.crew);
  const before = draft.choices.slice(0, draft.depth).flatMap((choice) => choice.moves);
  return marksOf([...before, ...("moves" in way ? way.moves : [way.move])], table.view.crew);
}

export function Board({ table, draft, listed, spotlight }: Props) {
  const { view, atlas, components } = table;
  const [pointedSite, setPointedSite] = useState<string | null>(null);
  const [pointedLink, setPointedLink] = useState<string | null>(null);
  const journey = useMemo(() => lastJourney(table.log, components.board.start), [table.log, components]);
  const colourOf = (seat: number | null) => table.seats[seat ?? -1]?.colour ?? "grey";

  const drafted = draftMarks({ table, draft }, listed ?? pointedSite);
  const planned = marksOf(table.plan?.moves ?? [], view.crew);
  const route = drafted.route.length > 0 ? drafted.route : planned.route;
  const marked = [...sitesOf(draftMarks({ table, draft }, listed)), ...sitesOf(planned)];

  const verb = linkVerb(table, draft);
  const open = openLinks(table, draft);
  const pickableLinks = verb === "lift" ? open : verb ? atlas.links.map(linkOf) : [];
  const network = spotlight && "network" in spotlight ? table.aids.networks[spotlight.network]?.links : undefined;
  const lit = network ?? (verb === "lift" ? open : open.filter((link) => link === pointedLink));

  return (
    <BoardMap
      atlas={atlas}
      label={t("map.label", { site: view.crew })}
      pickable={verb ? Object.keys(view.tiles) : undefined}
      onPick={(site) => pickSite(table, draft, site)}
      onPoint={setPointedSite}
      pickableLinks={pickableLinks.map((link) => linkKey(...endsOf(link)))}
      onPickLink={(link) => pickLink(table, draft, linkOf(link))}
      onPointLink={(link) => setPointedLink(link && linkOf(link))}
      reveal={marked.length > 0 ? marked : [view.crew]}
      closeUp={marked.length > 0 ? marked : [view.crew, ...pricedWays({ table, draft }).map((way) => way.site)]}
      highlightRegion={spotlight && "region" in spotlight ? spotlight.region : null}
    >
      <RegionNames atlas={atlas} />
      {route.length === 0 && journey && (
        <Route atlas={atlas} route={journey.route} class="fe-past" colour={colourOf(journey.seat)} />
      )}
      <Route atlas={atlas} route={route} class="fe-band" />
      <Lines table={table} open={open} lit={lit} drafted={drafted} planned={planned} colour={colourOf(view.to_move)} />
      <Route atlas={atlas} route={route} class="fe-current" />
      <Sites table={table} draft={draft} drafted={drafted} planned={planned} />
      <Crew atlas={atlas} site={view.crew} journey={table.latest.length > 0 ? journey : null} />
    </BoardMap>
  );
}

function RegionNames({ atlas }: { atlas: Atlas }) {
  return atlas.regions.map(
    ({ id, label }) =>
      label && (
        <text key={id} class="fe-region" x={label.x + label.width / 2} y={label.y + label.height - 3}>
          {regionName(id)}
        </text>
      ),
  );
}

function Sites({ table, draft, drafted, planned }: TurnProps & { drafted: Marks; planned: Marks }) {
  const moving = isMoving({ table, draft });
  const ways = pricedWays({ table, draft });
  const swappable = targets(draft.at(draft.depth).legal_moves, "swap");
  const lit = [...drafted.swapped, table.view.turn?.swapping, drafted.route.at(-1), table.aids.join?.site];
  const hinted = [...planned.swapped, planned.route.at(-1)];
  return table.atlas.places.map((place) => {
    const way = ways.find(({ site }) => site === place.name);
    return (
      <Site
        key={place.name}
        table={table}
        place={place}
        price={way?.cost}
        active={moving && way !== undefined}
        faded={moving ? !way : swappable.length > 0 && !swappable.includes(place.name) && !lit.includes(place.name)}
        lit={lit.includes(place.name)}
        hinted={hinted.includes(place.name)}
      />
    );
  });
}
