import { Trash, Upload } from 'lucide-preact'
import { useState } from 'preact/hooks'
import { explain } from '../library/explain.ts'
import { hasHowNet, storeHowNet } from '../library/hownet-files.ts'
import { useLibraryValue } from '../library/use-library-value.ts'
import { Button } from '../shared/button.tsx'
import { defineMessages } from '../shared/i18n.ts'
import { Notice } from '../shared/notice.tsx'
import { inWorker } from '../unified/in-worker.ts'
import { FileButton } from './frame/file-button.tsx'
import { attempt } from './frame/toasts.tsx'
import { Pending, View } from './frame/view.tsx'

const t = defineMessages({
  en: {
    title: 'HowNet',
    subtitle: 'A larger vocabulary for matching Chinese labels by meaning',
    about:
      'Formlens measures how alike two labels are by its built-in vocabulary. HowNet knows far more Chinese words, but its data cannot ship with the extension. If you have it, choose both files together. They stay in this browser, and are left out of library exports.',
    glossary: 'The glossary: each word with its sememes',
    sememes: 'The sememe tree',
    off: 'HowNet is not loaded. Matching uses the built-in vocabulary.',
    on: 'HowNet is loaded, and is used for matching.',
    choose: 'Choose the two files',
    remove: 'Remove',
    notTwo: 'Choose glossary.dat and WHOLE.DAT together.',
    refused: (cause: string) => `These files were not taken, and nothing has changed. ${cause}`,
  },
  zh_CN: {
    title: '知网 HowNet',
    subtitle: '用更大的词库按语义匹配中文标签',
    about:
      'Formlens 用内置词库计算标签的相似度。知网收录的中文词多得多，但其数据不能随扩展分发。如果你有这些数据，请同时选择下面两个文件。它们只保存在此浏览器中，不会随网站库导出。',
    glossary: '词表：每个词及其义原',
    sememes: '义原树',
    off: '尚未加载知网，匹配使用内置词库。',
    on: '已加载知网，并用于匹配。',
    choose: '选择这两个文件',
    remove: '移除',
    notTwo: '请同时选择 glossary.dat 和 WHOLE.DAT。',
    refused: (cause) => `未采用这些文件，一切保持原样。${cause}`,
  },
})

/** The files were first handed out in GBK, and many copies are in UTF-8. */
async function textOf(file: File): Promise<string> {
  const { decodePage } = await import('./dropped/decode.ts')
  return (await decodePage(new Uint8Array(await file.arrayBuffer()))).text
}

async function load(files: File[]) {
  const isTree = ({ name }: File) => /whole|sememe/i.test(name)
  const [glossary, sememes] = [files.find((file) => !isTree(file)), files.find(isTree)]
  if (!glossary || !sememes || files.length > 2) throw new Error(t.notTwo)
  await inWorker().loadHowNet({ glossary: await textOf(glossary), sememes: await textOf(sememes) })
}

export function HowNetView() {
  const { value: isLoaded, error } = useLibraryValue(hasHowNet, [])
  // Kept here and not among the messages, where it would outlive the next try.
  const [lastTry, setLastTry] = useState<{ isBusy?: boolean; refusal?: string }>({})

  async function take(files: File[]) {
    setLastTry({ isBusy: true })
    const refusal = await load(files).then(() => undefined, explain)
    setLastTry({ refusal })
  }

  function remove() {
    setLastTry({})
    attempt(() => storeHowNet(null))
  }

  return (
    <View title={t.title} subtitle={t.subtitle}>
      <div class="card panel prose">
        <p>{t.about}</p>
        <dl class="site-facts">
          <dt>
            <code>glossary.dat</code>
          </dt>
          <dd>{t.glossary}</dd>
          <dt>
            <code>WHOLE.DAT</code>
          </dt>
          <dd>{t.sememes}</dd>
        </dl>
        {isLoaded === undefined || lastTry.isBusy ? (
          <Pending error={error} />
        ) : (
          <Notice tone={isLoaded ? 'success' : 'info'}>{isLoaded ? t.on : t.off}</Notice>
        )}
        {lastTry.refusal && <Notice tone="danger">{t.refused(lastTry.refusal)}</Notice>}
        <div class="row">
          <FileButton variant="primary" icon={Upload} picks="files" aria-disabled={lastTry.isBusy} onFiles={take}>
            {t.choose}
          </FileButton>
          {isLoaded && (
            <Button variant="danger" icon={Trash} onClick={remove}>
              {t.remove}
            </Button>
          )}
        </div>
      </div>
    </View>
  )
}
