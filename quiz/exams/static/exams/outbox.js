// The changes that the server has yet to confirm. They outlive a reload, where the browser allows storage.
export class Outbox {
  constructor(name) {
    this.prefix = `${name} `;
    this.changes = new Map();
    this.withStorage((storage) => {
      for (const key of Object.keys(storage).filter((each) => each.startsWith(this.prefix))) {
        const change = JSON.parse(storage.getItem(key));
        this.changes.set(change[0], change);
      }
    });
  }

  withStorage(use) {
    try {
      use(localStorage);
    } catch {
      // Refused or full: the open page still holds them.
    }
  }

  put(position, stamp, values) {
    this.changes.set(position, [position, stamp, values]);
    this.withStorage((storage) => storage.setItem(this.prefix + position, JSON.stringify([position, stamp, values])));
  }

  confirm([position, stamp]) {
    if (this.changes.get(position)?.[1] === stamp) this.changes.delete(position);
    // Another tab may have put a later change there.
    this.withStorage((storage) => JSON.parse(storage.getItem(this.prefix + position))?.[1] <= stamp && storage.removeItem(this.prefix + position));
  }
}

for (const note of document.querySelectorAll("[data-unsent]")) note.hidden = !new Outbox(note.dataset.unsent).changes.size;
