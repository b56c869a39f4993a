import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { startWorker } from '../../../shared/page-scripts';
import { Button } from '../../../shared/toolkit';
import type { GifNews } from '../../model/features/filming';
import { useEditor } from '../common/editor-context';

/** Has a worker paint the GIF that is wanted, and shows how far it has come. */
export function GifProgress(): JSX.Element | null {
  const { filming, notice } = useEditor();
  const job = filming.job.value;
  useEffect(() => {
    if (!job) return undefined;
    const worker = startWorker();
    worker.addEventListener('message', ({ data }: MessageEvent<GifNews>) => filming.hear(data));
    worker.addEventListener('error', ({ message }) => {
      filming.stop();
      notice.tell(`The GIF could not be made. ${message}`);
    });
    worker.postMessage(job);
    return () => worker.terminate();
  }, [job]);

  if (!job) return null;
  return (
    <div class="card gif-progress">
      <label>
        Making the GIF <progress value={filming.share} />
      </label>
      <Button onClick={() => filming.stop()}>Cancel</Button>
    </div>
  );
}
