import { notice, say } from "./notice";
import { Duel } from "./panels/duel";
import { Inspect } from "./panels/inspect";
import { Install } from "./panels/install";
import { Levels } from "./panels/levels";
import { Progress } from "./panels/progress";
import { Replays } from "./panels/replays";
import { Button, Choice } from "./parts/controls";
import { Tabs } from "./parts/tabs";
import { StageView } from "./stage/view";
import type { Workshop } from "./workshop";

function Header({ workshop }: { workshop: Workshop }) {
  function choose(id: string): void {
    workshop.choose(id);
    workshop.play();
  }
  return (
    <header>
      <h1>
        <img src="icon.png" alt="" width={32} height={32} /> Adder
      </h1>
      <Choice
        id="boards"
        label="Board"
        options={workshop.builds.value.map(({ target }) => [target.id, target.name])}
        value={workshop.stage.scene.value!.timeline.boards[0].target.id}
        set={choose}
      />
    </header>
  );
}

function Notice() {
  const { text, isError } = notice.value;
  return (
    <div role="status">
      <p id="notice" class={isError ? "error" : undefined} hidden={!text}>
        <span id="notice-text">{text}</span>
        <Button id="notice-close" what="close" run={() => say("")}>
          Close
        </Button>
      </p>
    </div>
  );
}

export function App({ workshop }: { workshop: Workshop }) {
  const { tab } = workshop;
  const panels = {
    Inspect: <Inspect workshop={workshop} />,
    Progress: <Progress workshop={workshop} />,
    Replays: <Replays workshop={workshop} />,
    Levels: <Levels workshop={workshop} isShown={tab.value === "Levels"} />,
    Duel: <Duel workshop={workshop} />,
    Install: <Install workshop={workshop} />,
  };
  return (
    <>
      <Header workshop={workshop} />
      <Notice />
      <main>
        <StageView workshop={workshop} />
        <Tabs panels={panels} shown={tab} />
      </main>
    </>
  );
}
