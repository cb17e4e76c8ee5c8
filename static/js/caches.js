// All of an owner's GitHub Pages share one origin, so names carry the game's own path.
export const assetCacheName = (path) => `hearts:${path}:assets`;
export const pageCachePrefix = (path) => `hearts:${path}:pages:`;
