/** The list of what is to be practised, and practising a moment from a game. */
import { config } from "../site/config";
import { button, element } from "../site/dom";
import { t } from "../site/messages";
import { describeSize } from "../table/words";
import { titleOf } from "./chapters";
import { explainMoment } from "./moment";
import { retryMoment } from "./retry";
import { forget, type Item, isDue, noteAttempt, PRACTICE, practiceItems } from "./schedule";
import { Study } from "./study";

type MomentItem = Extract<Item, { kind: "moment" }>;

/** "Go · 9×9 · Ann and Bo · 3 May 2026". An older item has only the first two. */
function describeGame({ record, players, played }: MomentItem, dates: Intl.DateTimeFormat): string {
  const facts = [
    t(`game.${record.game}`),
    describeSize(record),
    players && t("table.games.players", players),
    played && dates.format(played),
  ];
  return facts.filter(Boolean).join(" · ");
}

class Practice {
  private activity = new AbortController();

  constructor(private readonly study: Study) {}

  list(): void {
    this.activity.abort();
    this.study.hideBoard();
    const items = practiceItems();
    const [due, later] = [items.filter(isDue), items.filter((item) => !isDue(item))];
    const about = element("p", { class: "coach-note", tabindex: -1 }, t("coach.practice.about"));
    this.study.side.replaceChildren(
      about,
      element("h3", {}, t("coach.practice.today")),
      due.length > 0 ? this.rows(due) : element("p", {}, t("coach.practice.nothing")),
      ...(later.length > 0 ? [element("h3", {}, t("coach.practice.later")), this.rows(later)] : []),
    );
    about.focus();
  }

  private rows(items: Item[]): HTMLElement {
    const dates = new Intl.DateTimeFormat(config.lang, { dateStyle: "medium" });
    const rows = items.map((item, index) => {
      const id = `practice-${isDue(item)}-${index}`;
      const opener = this.opener(item, dates);
      opener.id = id;
      if (!isDue(item)) opener.append(element("small", {}, dates.format(item.due)));
      const remove = button(t("coach.practice.remove"), () => this.remove(item), "button quiet coach-remove");
      remove.setAttribute("aria-describedby", id);
      return element("li", {}, opener, remove);
    });
    return element("ul", { class: "coach-items" }, ...rows);
  }

  private opener(item: Item, dates: Intl.DateTimeFormat): HTMLElement {
    if (item.kind === "moment") {
      const opener = button("", () => this.practise(item), "coach-item");
      opener.append(element("strong", {}, t("coach.practice.moment", { move: item.moment.move })));
      opener.append(element("small", {}, describeGame(item, dates)));
      return opener;
    }
    const href = `${config.root}${item.page}?${new URLSearchParams({ [PRACTICE]: item.id })}`;
    const prompt = element("strong", { lang: item.lang }, item.prompt);
    const game = config.games.find(({ name }) => item.page.split("/").includes(name));
    void titleOf(item.page).then((title) => {
      const source = [game && t(`game.${game.name}`), title].filter(Boolean).join(" · ");
      if (source) prompt.after(element("small", {}, source));
    });
    return element("a", { class: "coach-item", href }, prompt);
  }

  private remove(item: Item): void {
    forget(item.key);
    this.list();
  }

  private practise(item: MomentItem): void {
    const { study } = this;
    const { key, record, moment } = item;
    this.activity.abort();
    this.activity = new AbortController();
    const back = button(t("coach.practice.back"), () => this.list(), "button quiet coach-back");
    const next = button(t("coach.practice.next"), () => this.next(), "button primary coach-next");
    const onAnswer = (): void => {
      this.activity.abort();
      noteAttempt(key, false);
      study.side.replaceChildren(explainMoment(study, record, moment, [next]), back);
      next.focus();
    };
    const onTry = (solved: boolean): void => noteAttempt(key, solved);
    const { signal } = this.activity;
    study.side.replaceChildren(retryMoment(study, { record, moment, signal, next, onTry, onAnswer }), back);
  }

  private next(): void {
    const item = practiceItems().find((other): other is MomentItem => other.kind === "moment" && isDue(other));
    if (item) this.practise(item);
    else this.list();
  }
}

export function openPractice(): Study {
  const study = new Study(t("coach.practice.title"));
  new Practice(study).list();
  return study;
}
