import type { GifJob, GifNews } from '../model/features/filming';
import { encodeGif } from './encode';
import { ShotPainter } from './shot-painter';

const tell = (news: GifNews): void => postMessage(news);

addEventListener('message', ({ data: job }: MessageEvent<GifJob>) => {
  const painter = new ShotPainter(job);
  const bytes = encodeGif(
    job.shots,
    (shot) => painter.paint(shot),
    (share) => tell({ share }),
  );
  tell({ bytes });
});
