/** /class/: the teacher sets homework, collects hand-ins and reads the results. docs/developers/class.md maps the parts. */
import { collectHandIns } from "./class/collecting";
import { ClassReport, showHomeworkLink } from "./class/report";
import { watchSetting } from "./class/setting";
import { keepHomework, listHomework } from "./homework/stored";
import { openPupils } from "./pupils/dialog";
import { find } from "./site/dom";
import { loadMessages } from "./site/messages";
import { PROFILES_EVENT } from "./site/pupils";

async function start(): Promise<void> {
  await loadMessages();
  const report = new ClassReport();
  const setting = find<HTMLDetailsElement>(".class-set");
  watchSetting((homework) => {
    keepHomework(homework);
    setting.open = false;
    void report.show(homework);
    showHomeworkLink(homework);
  });
  find("[data-do=pupils]").addEventListener("click", () => openPupils());
  // A pupil may have worked since: in another tab, or before Back restored this page from memory.
  for (const event of [PROFILES_EVENT, "storage"]) addEventListener(event, () => report.show());
  addEventListener("pageshow", ({ persisted }) => persisted && report.show());

  await collectHandIns((homework) => report.show(homework));
  setting.open = listHomework().length === 0;
  await report.show();
}

void start();
