import type { Colour } from "../api/protocol";
import { catalogue, colourTitle, levelTitle, offeredBots } from "../app/catalogue";
import { WarmingUp } from "../app/WarmingUp";
import { t } from "../text";
import { Mark } from "../ui";
import { changed, doubledName, type SeatDraft } from "./seats";

interface ColourProps {
  label: string;
  value: Colour;
  taken?: Colour[];
  onChange(colour: Colour): void;
}

/** The browser's own list, laid unseen over the colour's shape. */
export function ColourChoice({ label, value, taken = [], onChange }: ColourProps) {
  return (
    <span class="colour-choice">
      <Mark colour={value} size={22} />
      <select
        aria-label={label}
        title={label}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value as Colour)}
      >
        {catalogue.colours.map((colour) => (
          <option key={colour} value={colour} disabled={taken.includes(colour)}>
            {colourTitle(colour)}
          </option>
        ))}
      </select>
    </span>
  );
}

interface Props {
  seats: SeatDraft[];
  /** On one screen nobody can be invited, and on the analysis board no bot moves by itself. */
  holders?: "any" | "one screen" | "people";
  onChange(seats: SeatDraft[]): void;
}

export function SeatsEditor({ seats, holders = "any", onChange }: Props) {
  const bots = holders === "any" ? offeredBots() : holders === "people" ? [] : catalogue.levels;
  const doubled = doubledName(seats);
  return (
    <>
      <ol class="plain seats-editor">
        {seats.map((seat, index) => {
          const change = (change: Partial<SeatDraft>) => onChange(changed(seats, index, change));
          const number = index + 1;
          return (
            <li key={index}>
              <ColourChoice
                label={t("seat.colour_of", { number })}
                value={seat.colour}
                onChange={(colour) => change({ colour })}
              />
              <input
                aria-label={t("seat.name_of", { number })}
                placeholder={seat.holder === "invite" ? t("seat.free") : colourTitle(seat.colour)}
                disabled={seat.holder === "invite"}
                maxLength={catalogue.limits.name}
                autocomplete="off"
                value={seat.holder === "invite" ? "" : seat.name}
                onInput={(event) => change({ name: event.currentTarget.value })}
              />
              <select
                aria-label={t("seat.holder_of", { number })}
                value={seat.holder}
                onChange={(event) => change({ holder: event.currentTarget.value })}
              >
                <option value="here">{t("seat.here")}</option>
                {holders === "any" && <option value="invite">{t("seat.invite")}</option>}
                {bots.map((level) => (
                  <option key={level} value={level}>
                    {t("seat.bot_of_level", { level: levelTitle(level) })}
                  </option>
                ))}
              </select>
            </li>
          );
        })}
      </ol>
      {seats.some((seat) => seat.holder === "expert") && <WarmingUp what="expert" />}
      {doubled && (
        <p class="note" role="status">
          {t("form.same_name", { name: doubled })}
        </p>
      )}
    </>
  );
}
