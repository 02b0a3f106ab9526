/**
 * A browser's translator takes React's text nodes out of the page and puts its own in their place. React would then
 * update text that nobody sees, and throw when it moves or removes some. So an element gets its own children back just
 * before React touches them, and the translator does it anew.
 */

/** React notes its fiber on the text nodes that it holds on to. Other text it replaces as a whole, which is safe. */
const isReactText = (node: Node): boolean => node instanceof Text && Object.keys(node).length > 0;

const WRITERS = ['appendChild', 'insertBefore', 'removeChild'] as const;

/** `records` are the translator's changes, the latest first. */
function guard(parent: Node, records: MutationRecord[]): void {
  const children: Node[] = [...parent.childNodes];
  for (const { target, addedNodes, removedNodes, previousSibling } of records) {
    if (target !== parent) continue;
    children.splice(children.indexOf(previousSibling as Node) + 1, addedNodes.length, ...removedNodes);
  }
  const texts = children.filter(isReactText);

  function takeBack(): void {
    for (const name of WRITERS) Reflect.deleteProperty(parent, name);
    for (const text of texts) Reflect.deleteProperty(text, 'nodeValue');
    for (const { target, oldValue } of records) if (texts.includes(target)) target.nodeValue = oldValue;
    for (const node of [...parent.childNodes]) if (!children.includes(node)) node.remove();
    // An element that is in its place must stay there, or it would lose the focus.
    children.forEach((node, place) => {
      if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes[place] ?? null);
    });
  }

  for (const name of WRITERS) {
    parent[name] = (...nodes: Node[]) => {
      takeBack();
      return Reflect.apply(parent[name], parent, nodes);
    };
  }
  for (const text of texts) {
    Object.defineProperty(text, 'nodeValue', {
      configurable: true,
      get: () => text.textContent,
      set(value: string) {
        takeBack();
        text.nodeValue = value;
      },
    });
  }
}

export function tolerateTranslators(): void {
  // Translators run apart from the page's scripts, and do not come through here. One that does leaves a <font>.
  const removed = new WeakSet<Node>();
  const { removeChild } = Node.prototype;
  Node.prototype.removeChild = function <T extends Node>(child: T): T {
    removed.add(child);
    return removeChild.call(this, child) as T;
  };
  new MutationObserver((records) => {
    records.reverse();
    for (const { target, removedNodes } of records) {
      const isTaken = (node: Node): boolean =>
        isReactText(node) &&
        node.parentNode !== target &&
        (!removed.has(node) || (target as Element).querySelector(':scope>font') !== null);
      if (!Object.hasOwn(target, WRITERS[0]) && [...removedNodes].some(isTaken)) guard(target, records);
    }
  }).observe(document.body, { subtree: true, childList: true, characterDataOldValue: true });
}
