import { useErrorBoundary } from "preact/hooks";
import { Home } from "../start/Home";
import { SetUp } from "../start/SetUp";
import { TableScreen } from "../table/TableScreen";
import { language, t } from "../text";
import { toast } from "../ui";
import { Confirmation } from "../ui/Dialog";
import { Notices } from "../ui/notices";
import { useStore } from "../ui/store";
import { refusalText, useLoaded } from "./asking";
import { Later } from "./Later";
import { Loading, Message } from "./Page";
import { reach } from "./reach";
import { redirect, route } from "./route";
import { claimSeats } from "./tables";

function PersonalLink({ id, tokens }: { id: string; tokens: string }) {
  const { error } = useLoaded(tokens, async () => {
    if (!(await claimSeats(id, tokens.split(",")))) toast(t("refusal.wrong_token"), "error");
    redirect(`/t/${id}`);
  });
  return error ? <Message title={refusalText(error)} /> : <Loading />;
}

function Screen({ path }: { path: string[] }) {
  const [screen, id, part, value] = path;
  const [error] = useErrorBoundary((error) => console.error(error));
  if (error) return <Message title={t("crashed")}>{t("crashed.advice")}</Message>;
  if (screen === "new") return <SetUp game={id} purpose={part} />;
  if (screen === "profile" || screen === "link")
    return <Later path={path} part="profile" load={() => import("../profile")} />;
  if (screen === "club" || screen === "progress")
    return <Later path={path} part="clubs" load={() => import("../clubs")} />;
  if (screen === "study" || screen === "real")
    return <Later path={path} part="study" load={() => import("../study")} />;
  if (screen === "editor") return <Later path={path} part="editor" load={() => import("../editor")} />;
  if (screen !== "t" || !id) return <Home />;
  if (part === "seat" && value) return <PersonalLink id={id} tokens={value} />;
  const move = part === "move" && /^\d+$/.test(value ?? "") ? Number(value) : null;
  return <TableScreen id={id} invitation={part === "join" ? value : undefined} move={move} />;
}

export function App() {
  const path = useStore(route);
  useStore(language);
  useStore(reach);
  return (
    <>
      <Screen key={path.slice(0, 2).join("/")} path={path} />
      <Confirmation />
      <Notices />
    </>
  );
}
