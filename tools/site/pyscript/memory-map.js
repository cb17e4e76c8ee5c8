// Stands in for a map kept in IndexedDB, which hangs when storage is blocked.
export default class extends Map {
  constructor(_databaseName) {
    super();
  }
  sync() {}
  close() {}
}
