import './postcard.css';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../ui/buttons';
import { download } from '../../ui/file-dialogs';
import { Screen } from '../../ui/screen';
import { canShare, jpegFileOf, share } from '../../ui/share-sheet';
import { words } from '../../ui/words';
import { useShell } from '../shell';
import { type Caption, POSTCARD, postcardOf } from './postcard';

const FILE_NAME = 'iso-mines-island.jpg';

/** The picture is made before any button is pressed, since a share sheet must open within moments of a press. */
export function PostcardScreen({ caption }: { caption: Caption }) {
  const { picture, screens } = useShell();
  const text = words.value.result.island;
  const [card, setCard] = useState<{ file: File; address: string } | 'failed' | null>(null);
  useEffect(() => {
    async function makeCard() {
      const canvas = await picture.stage.peek()?.photograph(POSTCARD.width, POSTCARD.height);
      if (!canvas) return 'failed';
      const address = await postcardOf(canvas, caption);
      const file = jpegFileOf(address, FILE_NAME);
      return file ? { address, file } : 'failed';
    }
    makeCard().then(setCard, () => setCard('failed'));
  }, []);

  const made = card === 'failed' ? null : card;
  const files = made ? [made.file] : [];
  const isShareable = made !== null && canShare({ files });
  const save = () => made && download(FILE_NAME, made.file);
  const footer = card !== 'failed' && (
    <>
      <Button icon="save" kind={isShareable ? '' : 'primary'} disabled={!made} onClick={save}>
        {text.save}
      </Button>
      {isShareable && (
        <Button icon="share" kind="primary" onClick={() => share({ files }, save)}>
          {text.share}
        </Button>
      )}
    </>
  );
  return (
    <Screen title={text.title} kind="postcard" onClose={screens.close} footer={footer}>
      <div class="postcard-frame" role="status">
        {made ? (
          <img src={made.address} alt={`${text.title}: ${caption.time}, ${caption.details}`} />
        ) : (
          <p class="note">{card ? text.failed : text.making}</p>
        )}
      </div>
    </Screen>
  );
}
