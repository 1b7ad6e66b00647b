// Does random actions through the page's own modules, over a network that delays, loses and repeats.
// It is a function, to be called in a served page. What it did is then in window.record.
globalThis.doRandomActions = async (seed, actions) => {
  const [storage, library, editor, board, progress] = await Promise.all(
    ["storage", "library", "editor", "board", "progress"].map((name) => import(`/${name}.js`)));
  const random = (n) => Math.floor((seed = (seed * 48271) % 2147483647) / 2147483647 * n);
  const pick = (list) => list[random(list.length)];
  const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

  const record = { sent: {}, outcomes: [] };
  let attempt; // the latest run of an action
  const send = fetch;
  globalThis.fetch = async (url, options) => {
    const request = url === "work" && JSON.parse(options.body);
    if (!request || Object.keys(request.changes).length === 0) return send(url, options);
    record.sent[request.action] = attempt;
    const fate = random(20);
    await sleep(random(15));
    if (fate === 0) throw new Error("the request is lost");
    if (fate === 1) await send(url, options);
    if (fate === 2) setTimeout(() => send(url, options).catch(() => {}), random(200));
    const response = await send(url, options);
    if (fate !== 3) return response;
    attempt.isUnanswered = true;
    throw new Error("the reply is lost");
  };

  const deleted = [];
  const kinds = {
    add: ({ pack, title }) => library.addLevels(pack, [{ title, board: "S......G\n" }]),
    paint: ({ level, cell }) => editor.changeBoard(level, (was) => {
      const p = { X: cell, Y: 0 };
      return board.painted(was, p, board.cellAt(was, p) === "#" ? "." : "#");
    }),
    rename: ({ level, title }) => library.renameLevel(level, title),
    reorder: ({ level, by }) => library.shift(level, by),
    move: ({ level, pack }) => library.place(level, pack),
    delete: ({ level }) => library.removeLevel(level),
    bringBack: () => deleted.at(-1).restore(),
    win: ({ level, cell }) => {
      const l = library.existingLevel(level);
      progress.win(l, cell);
      return board.hash(l.board);
    },
  };
  for (let i = 0; i < actions; i++) {
    const packs = library.packs().filter((p) => !p.builtIn);
    const level = pick(packs.flatMap((p) => p.levels))?.id;
    let kind = pick(Object.keys(kinds));
    if (!level || (kind === "bringBack" && deleted.length === 0)) kind = "add";
    const name = `${location.port}-${seed}`;
    const pack = pick(packs).id;
    const action = { name, kind, level, pack, title: `t${name}`, cell: 1 + random(6), by: pick([-1, 1]) };
    if (kind === "bringBack") action.undoes = deleted.at(-1).name;
    await storage.act(() => {
      attempt = { ...action };
      const result = kinds[kind](action);
      if (typeof result === "string") attempt.result = result;
      return result;
    }).then((result) => {
      record.outcomes.push({ name, isDone: true });
      if (kind === "delete") deleted.push({ name, restore: result });
      if (kind === "bringBack") deleted.pop();
    }, async (error) => {
      record.outcomes.push({ name, isGone: !(error instanceof storage.NotSaved) });
      await sleep(30);
    });
  }
  globalThis.record = record;
};
