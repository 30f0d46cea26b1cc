import type { Judgement, Moment } from '../review/moments';
import { NO_CELL } from '../engine/types';
import { placeName } from './game';
import type { Scene } from './proof';
import { tellVerdict, type Told } from './remark';
import { t } from './translate';

export function momentName({ kind, cell }: Moment, scene: Scene): string {
  if (cell === NO_CELL) return kind === 'undo' ? t('undo') : kind === 'redo' ? t('redo') : t('give up');
  const place = placeName(scene, cell);
  if (kind === 'open') return t('open {0}', place);
  return kind === 'chord' ? t('chord {0}', place) : t('mark {0}', place);
}

export function tellJudgement(judgement: Judgement, scene: Scene): Told {
  switch (judgement.kind) {
    case 'start':
      return { line: t('The first move is safe.') };
    case 'deduced':
      return { line: t('Deduced: this was provably safe.') };
    case 'wrong-flag':
      return { line: t('A wrong flag: there is no mine here.') };
    case 'unknown':
      return { line: t('This position is too tangled to work out exactly.') };
    default:
      return tellVerdict(judgement, scene);
  }
}
