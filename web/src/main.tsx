import "./style/fonts.css";
import "./style/tokens.css";
import "./style/base.css";
import "./ui/ui.css";
import "./app/app.css";
import { render } from "preact";
import { App } from "./app/App";
import { failureText, pause } from "./app/asking";
import { loadCatalogue } from "./app/catalogue";
import { Message } from "./app/Page";
import { applySettings } from "./app/settings";

const RETRY_MS = 2000;

async function start(root: HTMLElement): Promise<void> {
  for (;;) {
    try {
      await Promise.all([applySettings(), loadCatalogue()]);
      return render(<App />, root);
    } catch (error) {
      render(<Message title={failureText(error)} />, root);
      await pause(RETRY_MS);
    }
  }
}

start(document.getElementById("app") ?? document.body);
