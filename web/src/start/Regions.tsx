import type { Offer } from "../api/protocol";
import { type Atlas, BoardMap, Links, NamePlate, RegionPicker } from "../map";
import { t, translator } from "../text";

export function regionName(family: string, id: string): string {
  const words = id.replaceAll("-", " ");
  return translator(family).maybe(`region.${id}`) ?? words.charAt(0).toUpperCase() + words.slice(1);
}

/** The regions that can be let go of, or added so that an allowed choice can still be reached. */
function toggleable(choices: string[][], chosen: string[]): string[] {
  return [...chosen, ...choices.filter((choice) => chosen.every((id) => choice.includes(id))).flat()];
}

export function PlainMap({ atlas }: { atlas: Atlas }) {
  return (
    <div class="map-window">
      <BoardMap atlas={atlas} label={t("tab.map")}>
        <Links atlas={atlas} />
        {atlas.places.map((place) => (
          <g key={place.name}>
            <circle class="plain-place" cx={place.x} cy={place.y} r={7} />
            <NamePlate place={place} />
          </g>
        ))}
      </BoardMap>
    </div>
  );
}

interface Props {
  offer: Offer;
  atlas: Atlas;
  choices: string[][];
  chosen: string[];
  onChange(chosen: string[]): void;
}

export function Regions({ offer, atlas, choices, chosen, onChange }: Props) {
  const toggle = (id: string) =>
    onChange(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);
  return (
    <RegionPicker
      atlas={atlas}
      label={t("regions")}
      chosen={chosen}
      allowed={toggleable(choices, chosen)}
      onToggle={toggle}
      regionName={(id) => regionName(offer.family, id)}
    />
  );
}
