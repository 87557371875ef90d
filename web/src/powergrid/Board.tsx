import { BoardMap, City, Links, type Place } from "../map";
import { type Desk, isAsked, pickFor, toggleHouse } from "./desk";
import { useJustBuilt } from "./motion";
import { subjects } from "./reading";
import type { Owner, Table } from "./types";
import { namesOf, party, regionName, ruleText, t } from "./words";

/** A city's houses, and how many of the last of them are only drafted or advised. */
function housesIn({ table, shown, picked }: Desk, city: string): [Owner[], number] {
  const houses = [...(shown.view.houses[city] ?? [])];
  const { plan } = table;
  if (plan?.moves.includes(`build ${city}`) && !houses.includes(plan.seat)) houses.push(plan.seat);
  if (picked === city || plan?.moves.includes(`trust ${city}`)) houses.push("trust");
  return [houses, houses.length - (table.view.houses[city]?.length ?? 0)];
}

function Marker({ desk, place, lit }: { desk: Desk; place: Place; lit: boolean }) {
  const { table, shown } = desk;
  const [houses, drafted] = housesIn(desk, place.name);
  const building = desk.draft?.phase === "build" && !drafted;
  return (
    <City
      place={place}
      houses={houses.map((owner) => (owner === "trust" ? owner : party(table, owner).colour))}
      drafted={drafted}
      step={table.view.step}
      price={building ? shown.view.players[table.seat ?? -1]?.building_costs[place.name] : null}
      affordable={shown.legal_moves.includes(`build ${place.name}`)}
      lit={lit}
      title={place.mark ? `${place.name}. ${ruleText(table, place.mark)}` : undefined}
    />
  );
}

/** The board in words, for those who do not see it. */
function Gazetteer({ table }: { table: Table }) {
  const linksOf = (city: string) =>
    table.atlas.links
      .filter((link) => link.ends.includes(city))
      .map((link) => `${link.ends.find((end) => end !== city)} ${link.cost}`);
  return (
    <ul class="sr-only" aria-label={t("board.cities")}>
      {table.atlas.places.map(({ name, region, mark }) => {
        const owners = namesOf(table, table.view.houses[name] ?? []);
        const figures = {
          city: name,
          region: regionName(region ?? ""),
          owners,
          n: owners.length,
          links: linksOf(name),
        };
        return (
          <li key={name}>
            {t("board.city", figures)} {mark && ruleText(table, mark)}
          </li>
        );
      })}
    </ul>
  );
}

export function Board({ desk }: { desk: Desk }) {
  const { table, shown, draft, pointed, picked } = desk;
  const built = useJustBuilt(table.latest);
  const building = desk.phase === "build";
  const placing = isAsked(desk, "trust");
  const planned = [...subjects(table.plan?.moves, "build"), ...subjects(table.plan?.moves, "trust")];
  const choices = placing && table.view.trust?.cities.length ? subjects(table.legal_moves, "trust") : [];
  const lastDrafted = subjects(draft?.moves, "build").at(-1);
  const target = (building || placing ? pointed : null) ?? lastDrafted;
  const ownRoute = building && target ? shown.aids.build?.routes[target] : undefined;
  const builder = ownRoute ? table.seat : built?.seat;
  const lit = [pointed, built?.city, ...planned, ...choices];
  const inView = planned.length
    ? planned
    : [target ?? picked ?? built?.city].filter((city) => typeof city === "string");
  const onPick = building
    ? (city: string) => toggleHouse(desk, city)
    : placing
      ? (city: string) => pickFor(desk, "trust", city)
      : undefined;
  return (
    <>
      <BoardMap
        atlas={table.atlas}
        label={t("board.map", { board: table.components.board.name })}
        onPick={onPick}
        onPoint={onPick && desk.point}
        reveal={inView}
      >
        <Links atlas={table.atlas} route={ownRoute ?? built?.route} colour={table.seats[builder ?? -1]?.colour} />
        {table.atlas.places.map((place) => (
          <Marker key={place.name} desk={desk} place={place} lit={lit.includes(place.name)} />
        ))}
      </BoardMap>
      <Gazetteer table={table} />
    </>
  );
}
