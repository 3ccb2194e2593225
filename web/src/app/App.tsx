import { useErrorBoundary } from "preact/hooks";
import { Editor } from "../editor/Editor";
import { games } from "../games";
import { hallPage } from "../hall";
import { Puzzles } from "../lessons/Puzzles";
import { StartLesson } from "../lessons/StartLesson";
import { MeetPage } from "../meets/MeetPage";
import { MeetsPage } from "../meets/MeetsPage";
import { BrowserNotices } from "../notices/BrowserNotices";
import { NoticesPage } from "../notices/NoticesPage";
import { StopPage } from "../notices/StopPage";
import { PrintPage } from "../paper/PrintPage";
import { RuleDrawer } from "../rulebook/RuleDrawer";
import { RulesPage } from "../rulebook/RulesPage";
import { Home } from "./Home";
import { messageOf } from "../net/http";
import { Message } from "../table/Message";
import { Account } from "../online/Account";
import { Arrival } from "../online/Arrival";
import { NamePrompt } from "../online/Name";
import { FileDoubt } from "../ui/OpenedFile";
import { useRoute } from "../ui/router";
import { ShownGame } from "../ui/RuleLink";
import { TablePage } from "./TablePage";
import { RecordPage } from "./RecordPage";
import { WhyTip } from "../ui/Why";

function Page({ route }: { route: string[] }) {
  const [page, name = "", detail] = route;
  const [crash] = useErrorBoundary();
  if (crash) return <Message text={`The page failed: ${messageOf(crash)}. Your game is saved.`} />;
  if (page === "table") return <TablePage key={name} id={name} moment={detail} />;
  if (page === "lesson" || page === "puzzle")
    return <StartLesson key={route.join()} kind={page} id={name} show={detail === "show"} />;
  if (page === "puzzles") return <Puzzles chosen={name} />;
  if (page === "rules") return <RulesPage game={name} rule={detail} />;
  if (page === "editor") return <Editor />;
  if (page === "meets") return <MeetsPage />;
  if (page === "meet") return <MeetPage key={name} id={name} />;
  if (page === "me") return <Account />;
  if (page === "key") return <Arrival />;
  if (page === "print") return <PrintPage chosen={name} />;
  if (page === "notices") return <NoticesPage />;
  if (page === "stop") return <StopPage key={name} stopKey={name} />;
  if (page === "new")
    return (
      <ShownGame.Provider value={name}>
        {games.get(name)?.setup(detail === "friend") ?? <Message text="No such game." final />}
      </ShownGame.Provider>
    );
  if (page === "record") return <RecordPage />;
  return hallPage(route) ?? <Home />;
}

export function App() {
  const route = useRoute();
  return (
    <>
      <Page route={route} />
      <NamePrompt />
      <RuleDrawer />
      <FileDoubt />
      <WhyTip />
      <BrowserNotices />
    </>
  );
}
