/** The shape of the move tree, and where each node stands in its picture. */
import type { OutlineNode } from "./ops";

export interface Branch extends OutlineNode {
  index: number;
  children: number[];
  /** Its depth, and the row of its variation. */
  column: number;
  row: number;
}

export class Outline {
  readonly nodes: Branch[] = [];

  constructor(outline: OutlineNode[]) {
    for (const [index, node] of outline.entries()) {
      const parent = this.nodes[node.parent];
      parent?.children.push(index);
      this.nodes.push({ ...node, index, children: [], column: parent ? parent.column + 1 : 0, row: 0 });
    }
    this.assignRows();
  }

  /** Puts each variation in the first row that is below all others in its columns, and in its parent's. */
  private assignRows(): void {
    const lowest: number[] = [];
    for (const node of this.nodes) {
      const parent = this.nodes[node.parent];
      if (parent && !this.startsVariation(node)) continue;
      // A line's nodes follow one another in the list.
      const line = this.nodes.slice(node.index, this.end(node.index) + 1);
      const columns = parent ? [parent, ...line] : line;
      const row = 1 + columns.reduce((most, { column }) => Math.max(most, lowest[column] ?? -1), -1);
      for (const member of line) member.row = row;
      for (const { column } of columns) lowest[column] = row;
    }
  }

  private startsVariation({ parent, index }: Branch): boolean {
    return parent >= 0 && this.next(parent) !== index;
  }

  previous(at: number): number | undefined {
    return at > 0 ? this.nodes[at]?.parent : undefined;
  }

  next(at: number): number | undefined {
    return this.nodes[at]?.children[0];
  }

  end(at: number): number {
    let last = at;
    while (this.next(last) !== undefined) last++;
    return last;
  }

  /** The nearest node of the same depth, above or below. */
  beside(at: number, direction: 1 | -1): number | undefined {
    const level = this.nodes.filter(({ column }) => column === this.nodes[at]?.column);
    return level[level.findIndex(({ index }) => index === at) + direction]?.index;
  }

  isOnMainLine(at: number): boolean {
    return at <= this.end(0);
  }
}
