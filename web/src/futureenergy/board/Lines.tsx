import { type Atlas, type Link, Piece } from "../../map";
import { classes } from "../../ui";
import type { Table } from "../types";
import type { Marks } from "./marks";

/** A link of the atlas as the engine writes it. */
export const linkOf = (link: Link) => link.ends.toSorted().join(" ");

interface Props {
  table: Table;
  /** The links that a click would pick. */
  open: string[];
  lit: string[];
  drafted: Marks;
  planned: Marks;
  /** The colour of the player to move. */
  colour: string;
}

/** Every link, and the lines on it. */
export function Lines({ table, open, lit, drafted, planned, colour }: Props) {
  const { atlas, view, seats } = table;
  const pathOf = (links: string[]) =>
    atlas.links.flatMap((link) => (links.includes(linkOf(link)) ? link.path : [])).join("");
  return (
    <g class="fe-links">
      <path class="fe-glow" d={pathOf(lit)} />
      <path class="fe-glow fe-planned" d={pathOf([...planned.laid, ...planned.lifted])} />
      <path class="fe-link" d={atlas.links.map((link) => link.path).join("")} />
      {atlas.links.map((link) => {
        const name = linkOf(link);
        const owners: string[] = (view.lines[name] ?? []).map((seat) => seats[seat]?.colour ?? "grey");
        const draft = drafted.laid.includes(name) || planned.laid.includes(name);
        const colours = draft && !owners.includes(colour) ? [...owners, colour] : owners;
        const fresh = table.latest.some((event) => `${event.a} ${event.b}` === name);
        const { x, y, width, height } = link.label;
        return (
          <g key={name}>
            {colours.map((owner, place) => (
              <Line
                key={owner}
                link={link}
                colour={owner}
                side={2 * place + 1 - colours.length}
                class={classes(
                  place >= owners.length && "fe-drafted",
                  owner === colour && drafted.lifted.includes(name) && "fe-lifted",
                  fresh && "fe-fresh",
                )}
              />
            ))}
            <circle
              class={open.includes(name) && colours.length === 0 ? "fe-socket" : "fe-unseen"}
              cx={x + width / 2}
              cy={y + height / 2}
              r={4.5}
              data-link={name}
            />
          </g>
        );
      })}
    </g>
  );
}

/** Two lines on one link run side by side: `side` is -1 and 1 for them, and 0 for one alone. */
function Line({ link, colour, side, class: extra }: { link: Link; colour: string; side: number; class: string }) {
  const [ax = 0, ay = 0, ...rest] = link.path
    .split(/[MLQ ]/)
    .slice(1)
    .map(Number);
  const [bx = 0, by = 0] = rest.slice(-2);
  const length = Math.hypot(bx - ax, by - ay);
  const [dx, dy] = [(side * (ay - by)) / length, (side * (bx - ax)) / length];
  const { x, y, width, height } = link.label;
  return (
    <g class={classes("fe-line", extra)} data-colour={colour} transform={`translate(${dx * 3} ${dy * 3})`}>
      <path class="fe-line-edge" d={link.path} />
      <path class="fe-line-wire" d={link.path} />
      <Piece colour={colour} x={x + width / 2 + dx * 3} y={y + height / 2 + dy * 3} size={12} />
    </g>
  );
}

interface RouteProps {
  atlas: Atlas;
  /** Consecutive sites. */
  route: string[];
  class: string;
  colour?: string;
}

export function Route({ atlas, route, class: style, colour }: RouteProps) {
  return (
    <g class={classes("fe-route", style)} data-colour={colour}>
      {route.slice(1).map((to, index) => {
        const link = atlas.links.find(({ ends }) => ends.includes(to) && ends.includes(route[index] ?? ""));
        return <path key={to} class={classes(link?.ends[0] === to && "fe-backwards")} d={link?.path} />;
      })}
    </g>
  );
}
