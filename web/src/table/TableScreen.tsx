import { useEffect } from "preact/hooks";
import { get } from "../api/http";
import { refusalText, useLoaded } from "../app/asking";
import { clearingNotice } from "../app/catalogue";
import { Loading, Message } from "../app/Page";
import { redirect } from "../app/route";
import { loadFamily } from "../family/load";
import { JoinDialog } from "../lobby/Join";
import { Lobby } from "../lobby/Lobby";
import type { Atlas } from "../map/types";
import { t } from "../text";
import { ClientContext, useClient } from "./contexts";
import { Game } from "./Game";
import { useSeat } from "./useSeat";

interface Props {
  id: string;
  invitation?: string;
  move: number | null;
}

export function TableScreen({ id, invitation, move }: Props) {
  const { status, client } = useSeat(id);
  if (status === "gone")
    return (
      <Message title={t("refusal.no_table")}>
        {t("no_table.advice")} {clearingNotice()}
      </Message>
    );
  if (!client) return status === "offline" ? <Message title={t("reconnecting")} /> : <Loading />;
  return (
    <ClientContext.Provider value={client}>
      <Stage invitation={invitation} move={move} />
    </ClientContext.Provider>
  );
}

function Stage({ invitation, move }: Omit<Props, "id">) {
  const { id, snapshot } = useClient();
  const { value, error, current } = useLoaded(snapshot.board_key, async () => {
    const [board, family] = await Promise.all([get("/page/tables/{id}/board", { id }), loadFamily(snapshot.family)]);
    return { components: board.components, atlas: board.atlas as Atlas, family };
  });
  const seated = snapshot.mine.length > 0;
  useEffect(() => {
    if (invitation && seated) redirect(`/t/${id}`);
  }, [id, invitation, seated]);

  if (error) return <Message title={refusalText(error)}>{t("crashed.advice")}</Message>;
  if (snapshot.stage === "lobby" || snapshot.stage === "regions")
    return <Lobby invitation={invitation} atlas={value?.atlas} changes={value?.family.changes(value.components)} />;
  if (!value || !current) return <Loading />;
  return (
    <>
      <Game {...value} move={move} />
      {invitation && !seated && <JoinDialog invitation={invitation} />}
    </>
  );
}
