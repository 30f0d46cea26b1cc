import assert from 'node:assert/strict';
import { cellCount, LEVELS } from '../../../src/engine/grid';
import { Playback } from '../../../src/engine/playback';
import { COVERED } from '../../../src/engine/types';
import { arrange } from '../../../src/webview/explained/arrangement';
import { MapBlocks } from '../../../src/webview/grid/map-blocks';
import { randomGames } from '../games';

describe('the arrangement of a page', () => {
  const arranged = (board, width, height, mayLieSideways = false) =>
    arrange(board, {
      window: { width, height },
      headerHeight: 60,
      footerHeight: 96,
      ruler: { width: 0, height: 0 },
      isGame: true,
      mayLieSideways,
    });

  it('turns a wide board in the sidebar, and no other', () => {
    assert.deepEqual(
      [LEVELS.expert, LEVELS.beginner].map((board) => arranged(board, 300, 800, true).isSideways),
      [true, false],
    );
    assert.equal(arranged(LEVELS.expert, 300, 800).isSideways, false);
  });

  it('gives a minimap only to a board that cannot be shown whole', () => {
    assert.deepEqual(
      [LEVELS.expert, { width: 300, height: 300 }].map((board) => arranged(board, 1000, 700).minimap !== undefined),
      [false, true],
    );
  });
});

describe('a map', () => {
  it('is the same when it is kept up to date cell by cell as when it is drawn anew', () => {
    let compared = 0;
    for (const record of randomGames(20, { width: 13, height: 11, mines: 20 })) {
      const faces = new Uint8Array(cellCount(record.board)).fill(COVERED);
      const kept = new MapBlocks(record.board, faces, 3);
      Playback.of(record)
        .game.picture()
        .forEach((face, cell) => ((faces[cell] = face), kept.update(cell)));
      const fresh = new MapBlocks(record.board, faces, 3);
      for (let block = 0; block < fresh.width * fresh.height; block++, compared++)
        assert.equal(kept.terrainOf(block), fresh.terrainOf(block));
    }
    assert.equal(compared, 400);
  });
});
