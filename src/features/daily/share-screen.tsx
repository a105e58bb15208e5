import '../../shell/views/postcard.css';
import './daily.css';
import { useEffect, useState } from 'preact/hooks';
import type { GameFigures } from '../../progress/logged-game';
import { Button } from '../../ui/buttons';
import { CopyBox } from '../../ui/copy-box';
import { download } from '../../ui/file-dialogs';
import { Screen } from '../../ui/screen';
import { canShare, jpegFileOf, share } from '../../ui/share-sheet';
import { words } from '../../ui/words';
import { pictureOf } from './picture';
import { streakUpTo } from './results';
import { shareText } from './share-text';
import { useResults } from './use-results';

/** The picture is made before any button is pressed, since a share sheet must open within moments of a press. */
export function ShareScreen({ day, result }: { day: string; result: GameFigures }) {
  const text = words.value.daily;
  const results = useResults();
  const streak = results ? streakUpTo(results, day) : 0;
  const line = shareText(day, result, streak, location.href.replace(/[?#].*/, ''));
  const [address, setAddress] = useState<string | null>(null);
  const [hasFailed, setFailed] = useState(false);
  const [isRefused, setRefused] = useState(false);
  useEffect(() => {
    async function draw() {
      if (results) setAddress(await pictureOf(day, result, streak, results));
    }
    draw().catch(() => setFailed(true));
  }, [results]);

  const file = address ? jpegFileOf(address, `iso-mines-daily-${day}.jpg`) : null;
  const save = () => file && download(file.name, file);
  const sharesText = canShare({ text: line }) && !isRefused;
  const sharesPicture = file !== null && canShare({ files: [file] });
  const footer = (
    <>
      <Button
        icon={sharesPicture ? 'share' : 'save'}
        disabled={!file}
        onClick={() => (sharesPicture ? share({ files: [file] }, save) : save())}
      >
        {sharesPicture ? text.sharePicture : text.savePicture}
      </Button>
      {sharesText && (
        <Button
          autofocus
          icon="share"
          kind="primary"
          onClick={() => share({ text: line }, () => setRefused(true))}
        >
          {text.shareText}
        </Button>
      )}
    </>
  );
  return (
    <Screen title={text.shareTitle} kind="daily-share" footer={footer}>
      <div class="postcard-frame">
        {file && address ? (
          <img src={address} alt={text.picture} />
        ) : (
          <p class="note">{words.value.result.island[hasFailed || address ? 'failed' : 'making']}</p>
        )}
      </div>
      {sharesText ? <p class="shared-line">{line}</p> : <CopyBox label={text.spoilsNothing} value={line} />}
    </Screen>
  );
}
