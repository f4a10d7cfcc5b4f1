import browser, { type Tabs } from 'webextension-polyfill'
import { type PickRequest, TOGGLES_OFF, type Toggles } from '../../../page/content-protocol.ts'
import { pause } from '../../../page/fill/waiting.ts'
import type { Pointed } from '../../../page/highlight/marks.ts'
import { type NumberedForm, numberSearchForms } from '../../../page/highlight/numbering.ts'
import type { PageSchema } from '../../../schema/page-schema.ts'
import { placesAt } from '../../../schema/searches.ts'
import type { Method } from '../../../schema/vocabulary.ts'
import { onChange } from '../../library/changes.ts'
import { accessTo, allowedOf, type FrameAccess } from './frame-access.ts'
import type { FrameEvent } from './frame-link.ts'
import { type MergedPage, mergeFrames, type ReadFrame } from './merge-frames.ts'
import type { PageCorrections } from './page-corrections.ts'
import { type Problem, problemOf } from './problem.ts'
import { TabReader } from './tab-reader.ts'

/** A page that keeps navigating is followed this many times. */
const MOST_NAVIGATIONS = 5
/** A document says goodbye a little before the next one can be entered. */
const NAVIGATION_PAUSE_MS = 150
/** An allowed frame that has not answered by then counts as unread, until it does. */
const FRAME_PATIENCE_MS = 3000
/** A library that is busy for longer, as with a large import, holds up the first view no more. */
const LIBRARY_PATIENCE_MS = 1500

export interface ReadPage extends MergedPage, FrameAccess, PageCorrections {
  /** The schema without corrections, which is what the library stores. */
  extracted: PageSchema
  /** The library has not answered, so there may be corrections that are not applied. */
  lacksLibrary?: boolean
  tabId: number
  searchForms: NumberedForm[]
  loading: boolean
}

/** What each view of the popup is given. */
export interface ViewProps {
  session: PageSession
  page: ReadPage
}

interface SessionState {
  page?: ReadPage
  problem?: Problem
  method: Method
  toggles: Toggles
  /** How far looking inside has come: it is under way, or it opened so many panels and lists. */
  inside?: 'looking' | number
}

/**
 * A busy advertisement's frame must not hold up the first view.
 * An allowed frame does, because the page may echo what was typed in it.
 */
async function isWorthWaitingFor(merging: Promise<MergedPage>, top: ReadFrame): Promise<boolean> {
  const ended = Promise.allSettled([merging]).then(() => true)
  const allowed = await allowedOf(top.reading.schema.unreadFrames ?? [])
  return allowed.length > 0 && Promise.race([ended, pause(FRAME_PATIENCE_MS).then(() => false)])
}

/** The active tab as the popup knows it: its reading, kept current, and what is drawn on it. */
export class PageSession {
  state: SessionState = { method: 'joint', toggles: TOGGLES_OFF }
  onChange?: (state: SessionState) => void

  tab?: Tabs.Tab
  private reader?: TabReader
  private latestRun = 0
  private navigations = 0
  private isTurning = false
  private retry?: ReturnType<typeof setTimeout>
  private pointed: Pointed | null = null
  private explained?: number
  /** Shows the latest reading, with the corrections that the library has now. */
  private refresh?: () => Promise<void>
  private readonly library = import('./page-corrections.ts')

  async start(): Promise<void> {
    ;[this.tab] = await browser.tabs.query({ active: true, currentWindow: true })
    if (this.tab?.id === undefined) return this.set({ problem: { cause: 'protected' } })
    this.reader = new TabReader(this.tab.id, (event, isTop) => this.hear(event, isTop))
    browser.permissions.onAdded.addListener(() => this.state.page?.askable.length && this.read())
    onChange(() => this.refresh?.())
    // A failure shows at the look-up.
    this.library.then(({ prepareFor }) => prepareFor(this.tab?.url)).catch(() => {})
    await this.read()
  }

  /** Reads the page, then the frames that only the extension may enter. A later reading overtakes an earlier one. */
  async read(): Promise<void> {
    const { reader, state } = this
    if (!reader) return
    const run = ++this.latestRun
    this.refresh = undefined
    const isLatest = () => run === this.latestRun
    try {
      const top = await reader.readTop(state.method)
      if (!isLatest()) return
      if (top.reading.contentType === 'application/pdf') return this.set({ page: undefined, problem: { cause: 'pdf' } })
      if (!state.page) this.set({ toggles: top.reading.toggles })

      const showTop = () => this.show(reader, mergeFrames(top, []), top, { askable: [], closedFrames: false })
      if (top.reading.unreadFrames.length === 0) return showTop()

      const merging = reader.readWithFrames(top, state.method)
      if (!state.page && !(await isWorthWaitingFor(merging, top)) && isLatest()) showTop()
      const merged = await merging
      const access = await accessTo(merged.schema.unreadFrames ?? [])
      if (isLatest()) this.show(reader, merged, top, access)
    } catch (error) {
      const problem = await problemOf(this.tab?.url, error)
      if (!isLatest()) return
      if (problem.cause === 'navigated') this.followNavigation()
      else this.set({ page: undefined, problem })
    }
  }

  /** Reads the page as it is drawn, or with its panels and lists opened. Later readings of this document do the same. */
  readAfresh(lookInside: boolean): void {
    if (!this.reader) return
    this.reader.lookInside = lookInside
    this.set({ inside: lookInside ? 'looking' : undefined })
    this.read()
  }

  /** Reads no form while the tab's pages are being turned, and then the page that it has come to. */
  async whileTurning(turn: () => Promise<void>): Promise<void> {
    this.isTurning = true
    await turn().finally(() => {
      this.isTurning = false
      this.navigations = 0
      this.read()
    })
  }

  chooseMethod(method: Method): void {
    this.set({ method })
    this.read()
  }

  takeForSearch(position: number): void {
    this.reader?.takeForSearch(this.state.page?.shares ?? [], position)
    this.pointed = null
    this.read()
  }

  /** Resolves once the page has taken over. */
  async pickLabel(controls: string[], wording: PickRequest['wording']): Promise<void> {
    if (this.state.page) await this.reader?.pickLabel(this.state.page, controls, wording)
  }

  toggle(change: Partial<Toggles>): void {
    this.set({ toggles: { ...this.state.toggles, ...change } })
    this.draw()
  }

  point(pointed: Pointed | null): void {
    this.pointed = pointed
    this.draw()
  }

  /** Points at an attribute of a search, which may stand in any of its forms. */
  pointInSearch(position: number, attribute: number | null): void {
    const places = placesAt(this.state.page?.schema.forms ?? [], position)
    this.point(attribute === null ? null : (places[attribute] ?? null))
  }

  /** Has the overlay draw this form too, though it may be no search form. */
  explain(position: number | undefined): void {
    this.explained = position
    this.pointed = null
    this.draw()
  }

  private show(reader: TabReader, merged: MergedPage, top: ReadFrame, access: FrameAccess): void {
    const { tabId, lookInside } = reader
    const extracted = merged.schema
    const inside = lookInside ? top.reading.opened : undefined
    const uncorrected = { schema: extracted, corrections: new Map(), corrected: new Map(), lacksLibrary: true }

    const put = (corrections: PageCorrections) => {
      if (this.refresh !== refresh) return
      const searchForms = numberSearchForms(corrections.schema)
      const page = { ...merged, ...corrections, extracted, tabId, searchForms, loading: top.reading.loading, ...access }
      this.set({ inside, page, problem: undefined })
      reader.correct(page, extracted)
      this.draw()
    }
    const refresh = async () => {
      const impatience = setTimeout(
        () => this.state.page?.extracted === extracted || put(uncorrected),
        LIBRARY_PATIENCE_MS,
      )
      put(await this.library.then(({ correctionsOf }) => correctionsOf(extracted)).catch(() => uncorrected))
      clearTimeout(impatience)
    }
    this.refresh = refresh
    refresh()
  }

  private draw(): void {
    const { page, toggles } = this.state
    if (!page) return
    const { explained: position, pointed } = this
    const isExtra = position !== undefined && page.schema.forms[position]?.kind !== 'search'
    const forms = isExtra ? [{ position, firstNumber: 1 }] : page.searchForms
    this.reader?.draw(page.shares, { ...toggles, forms, pointed })
  }

  private hear(event: FrameEvent, isTop: boolean): void {
    if (event === 'escaped') {
      this.pointed = null
      this.toggle(TOGGLES_OFF)
    } else if (event === 'loaded') this.read()
    else if (isTop) this.followNavigation()
  }

  private followNavigation(): void {
    this.pointed = null
    this.latestRun++
    this.refresh = undefined
    // Nobody asked for the next document's panels to be opened.
    if (this.reader) this.reader.lookInside = false
    clearTimeout(this.retry)
    const givesUp = !this.isTurning && ++this.navigations > MOST_NAVIGATIONS
    this.set({ page: undefined, problem: givesUp ? { cause: 'navigated' } : undefined })
    if (!givesUp && !this.isTurning) this.retry = setTimeout(() => this.read(), NAVIGATION_PAUSE_MS)
  }

  private set(change: Partial<SessionState>): void {
    this.state = { ...this.state, ...change }
    this.onChange?.(this.state)
  }
}
