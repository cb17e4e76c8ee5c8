// Names the offline caches. All of an owner's GitHub Pages share one origin, so each name includes
// the game's own path.

// Returns the name of the cache of assets, for the game at that path.
export const assetCacheName = (path) => `hearts:${path}:assets`;

// Returns how the name of each build's cache of pages begins, for the game at that path.
export const pageCachePrefix = (path) => `hearts:${path}:pages:`;

// Returns the name of the cache that holds the image of Python's memory, for the game at that path.
export const imageCacheName = (path) => `hearts:${path}:image`;
