import type { CorrectedForms, PickRequest, Toggles } from '../../../page/content-protocol.ts'
import type { HighlightView } from '../../../page/highlight/marks.ts'
import type { Form, PageSchema } from '../../../schema/page-schema.ts'
import type { Method } from '../../../schema/vocabulary.ts'
import { foreignFrameIds } from './frame-access.ts'
import { type FrameEvent, FrameGone, FrameLink } from './frame-link.ts'
import { type FrameShare, idInFrame, type MergedPage, mergeFrames, type ReadFrame } from './merge-frames.ts'

const TOP_FRAME = 0

interface Frame {
  link: Promise<FrameLink>
  /** The forms that the user takes for search forms, by their positions in this frame. */
  searchForms: number[]
  /** As at its last reading. */
  typedElsewhere?: string[] | undefined
}

/** Reads and draws in a tab's frames, and translates between a frame's form positions and the merged page's. */
export class TabReader {
  /** Whether its readings open folded panels and closed lists. */
  lookInside = false
  private readonly frames = new Map<number, Frame>()

  constructor(
    readonly tabId: number,
    private readonly onEvent: (event: FrameEvent, isTop: boolean) => void,
  ) {}

  readTop(method: Method): Promise<ReadFrame> {
    return this.read(TOP_FRAME, method)
  }

  /** Adds the frames that only the extension may enter. One frame may echo what was typed in another, so they are told. */
  async readWithFrames(top: ReadFrame, method: Method): Promise<MergedPage> {
    const frameIds = await foreignFrameIds(this.tabId).catch(() => [])
    const foreign = await thoseRead(frameIds.map((frameId) => this.read(frameId, method)))
    const { shares } = mergeFrames(top, foreign)
    const drawn = foreign.filter(({ frameId }) => shares.some((share) => share.frameId === frameId))

    const withoutEchoes = async (frame: ReadFrame) => {
      const typedElsewhere = [top, ...drawn].flatMap((other) => (other === frame ? [] : other.reading.typed))
      return typedElsewhere.length > 0 ? this.read(frame.frameId, method, typedElsewhere) : frame
    }
    return mergeFrames(...(await Promise.all([withoutEchoes(top), thoseRead(drawn.map(withoutEchoes))])))
  }

  takeForSearch(shares: FrameShare[], position: number): void {
    const share = shares.find((share) => holds(share, position))
    if (share) this.frames.get(share.frameId)?.searchForms.push(position - share.first)
  }

  /** Tells each frame which of its forms differ from what it has read. */
  correct({ schema, shares }: MergedPage, extracted: PageSchema): void {
    for (const { frameId, first, count } of shares) {
      const forms: CorrectedForms = {}
      for (const [at, form] of schema.forms.slice(first, first + count).entries())
        if (form !== extracted.forms[first + at]) forms[at] = attributesToDraw(form)
      this.frames.get(frameId)?.link.then((link) => link.send({ type: 'correct', forms }), ignore)
    }
  }

  async pickLabel({ schema, shares }: MergedPage, controls: string[], wording: PickRequest['wording']): Promise<void> {
    const position = schema.forms.findIndex((form) => form.controls.some(({ id }) => id === controls[0]))
    const frame = this.frames.get(shares.find((share) => holds(share, position))?.frameId ?? -1)
    if (!frame) throw new FrameGone(wording.failed)
    await (await frame.link).pickLabel({
      controls: controls.map(idInFrame),
      wording,
      typedElsewhere: frame.typedElsewhere,
    })
  }

  draw(shares: FrameShare[], { forms = [], pointed, ...toggles }: HighlightView & Toggles): void {
    for (const share of shares) {
      const view = {
        ...toggles,
        onlyInSight: true,
        forms: forms
          .filter(({ position }) => holds(share, position))
          .map((form) => ({ ...form, position: form.position - share.first })),
        pointed: pointed && holds(share, pointed.form) ? { ...pointed, form: pointed.form - share.first } : null,
      }
      this.frames.get(share.frameId)?.link.then((link) => link.send({ type: 'draw', view }), ignore)
    }
  }

  private async read(frameId: number, method: Method, typedElsewhere?: string[]): Promise<ReadFrame> {
    const frame = Object.assign(this.frames.get(frameId) ?? this.enter(frameId), { typedElsewhere })
    const { link, searchForms } = frame
    const reading = await (await link).read({ method, searchForms, typedElsewhere, lookInside: this.lookInside })
    frame.searchForms = [...new Set([...frame.searchForms, ...reading.searchForms])]
    return { frameId, reading }
  }

  private enter(frameId: number): Frame {
    const link = FrameLink.open(this.tabId, frameId, (event) => {
      if (event === 'gone') this.frames.delete(frameId)
      this.onEvent(event, frameId === TOP_FRAME)
    })
    link.catch(() => this.frames.delete(frameId))
    const frame = { link, searchForms: [] }
    this.frames.set(frameId, frame)
    return frame
  }
}

function attributesToDraw({ attributes, controls }: Form): CorrectedForms[number] {
  const labels = new Map(controls.map(({ id, label }) => [id, label]))
  return attributes.map(({ values: _, ...attribute }) => {
    const isRelabelled = attribute.corrected?.some((mark) => mark === 'label' || mark === 'split')
    const texts = [attribute.label, ...attribute.controls.map((id) => labels.get(id))].flatMap((text) => text ?? [])
    return {
      ...attribute,
      controls: attribute.controls.map(idInFrame),
      texts: isRelabelled ? [...new Set(texts)] : undefined,
    }
  })
}

/** A frame that fails is left out, and so stays listed as unread. */
async function thoseRead(readings: Promise<ReadFrame>[]): Promise<ReadFrame[]> {
  const results = await Promise.allSettled(readings)
  return results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []))
}

const holds = ({ first, count }: FrameShare, position: number) => position >= first && position < first + count

/** A frame that could not be entered has nothing to draw on. */
function ignore(): void {}
