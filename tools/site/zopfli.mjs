// Gzips its input about 4% smaller than zlib can, and far more slowly.
import { buffer } from "node:stream/consumers";
import zopfli from "@gfx/zopfli";

process.stdout.write(await zopfli.gzipAsync(await buffer(process.stdin), { numiterations: 1 }));
