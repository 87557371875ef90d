import { useState } from "preact/hooks";
import type { Family, Table } from "../family";
import { t } from "../text";
import { Button, Dialog, Icon, type IconName } from "../ui";

const TOOLS = ["hint", "undo", "replay", "menu"] as const satisfies IconName[];

function PageHelp() {
  return (
    <>
      {TOOLS.map((tool) => (
        <p key={tool} class="help-tool">
          <Icon name={tool} />
          <span>{t(`help.${tool}`)}</span>
        </p>
      ))}
      <p>{t("help.keyboard")}</p>
    </>
  );
}

export function HelpDialog({ family, table, onClose }: { family: Family; table: Table; onClose(): void }) {
  const pages = [...family.help(table), { id: "this-page", title: t("help.page"), body: <PageHelp /> }];
  const [chosen, choose] = useState<string>();
  const page = pages.find(({ id }) => id === chosen) ?? pages[0];
  return (
    <Dialog wide title={t("help")} onClose={onClose}>
      <div class="row help-topics">
        {pages.map(({ id, title }) => (
          <Button key={id} data-help={id} aria-pressed={id === page?.id} onClick={() => choose(id)}>
            {title}
          </Button>
        ))}
      </div>
      <div class="stack help-page">{page?.body}</div>
    </Dialog>
  );
}
