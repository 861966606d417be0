/** The page on which homework is done. Without a link, it lists the homework that this device knows of. */

import { linkTo } from "./homework/link";
import { openHomework, showNotices } from "./homework/opening";
import { HomeworkPlayer } from "./homework/player";
import { keepHomework, listHomework } from "./homework/stored";
import { element } from "./site/dom";

async function start(): Promise<void> {
  const opened = await openHomework();
  if (opened) {
    keepHomework({ ...opened.homework, title: opened.contents.title });
    await new HomeworkPlayer(opened.homework, opened.contents).start();
    return;
  }
  const links = listHomework().map(({ homework }) =>
    element("a", { class: "button", href: linkTo("homework", homework) }, homework.title),
  );
  if (!location.hash && links.length > 0) showNotices(...links);
}

void start();
