import { above, fieldset, table } from '../controls.ts'
import { jobs } from '../data/jobs.ts'
import { between, inBucket, matches, oneOf } from '../filter.ts'
import { type DemoSite, valuesOf, YUAN_PER_DOLLAR } from '../site.ts'

const hirewren: DemoSite = {
  slug: 'hirewren',
  name: 'Hirewren Jobs',
  trait: 'Prompts inside the boxes instead of labels, and sidebar filters',
  language: 'en',
  catalogue: jobs,
  look: 'sidebar',
  colour: '#2557a7',
  transport: 'get',
  form: ({ box, radios, checkboxes }) => `
    <div class="field">${box('q', 'type="search" placeholder="Keywords"')}</div>
    <div class="field">${box('l', 'placeholder="Location"')}</div>
    ${fieldset('Job type', checkboxes('jt', valuesOf(jobs, 'type', 'en')))}
    ${fieldset('Date posted', radios('age', ['=Any time', '1=Last 24 hours', '7=Last 7 days', '14=Last 14 days']))}
    ${above('Minimum salary ($)', box('salary_min', 'type="number" step="1000"'))}
    <button>Find jobs</button>`,
  conditions: ({ one, all }) => [
    matches(['title', 'company'], one('q')),
    matches('city', one('l')),
    oneOf('type', all('jt')),
    between('age', '', one('age')),
    between('salary', one('salary_min')),
  ],
}

const vacancyGazette: DemoSite = {
  slug: 'vacancy-gazette',
  name: 'The Vacancy Gazette',
  trait: 'An old table with a match mode and salary buckets',
  language: 'en',
  catalogue: jobs,
  look: 'retro',
  colour: '#44403c',
  transport: 'get',
  form: ({ box, select }) =>
    table([
      [
        'Keywords:',
        `${box('kw')} ${select('kwmode', ['all=All of these words', 'any=Any of these words', 'phrase=Exact phrase'])}`,
      ],
      ['Employer:', box('emp')],
      ['Job category:', select('cat', ['=All categories', ...valuesOf(jobs, 'category', 'en')])],
      ['City:', select('loc', ['=Anywhere', ...valuesOf(jobs, 'city', 'en')])],
      ['Employment type:', select('etype', ['=Any', ...valuesOf(jobs, 'type', 'en')])],
      [
        'Salary:',
        select('sal', ['=Any salary', '-40000=Under $40,000', '40000-80000=$40,000 - $80,000', '80000-=Over $80,000']),
      ],
      ['', '<input type="submit" value="Search Jobs">'],
    ]),
  conditions: ({ one, all }) => [
    matches(['title', 'company'], one('kw'), one('kwmode')),
    matches('company', one('emp')),
    oneOf('category', all('cat')),
    oneOf('city', all('loc')),
    oneOf('type', all('etype')),
    inBucket('salary', one('sal')),
  ],
}

const juncaiqiao: DemoSite = {
  slug: 'juncaiqiao',
  name: '骏才桥招聘网',
  trait: 'Chinese, with a field selector before the box',
  language: 'zh',
  catalogue: jobs,
  look: 'portal',
  colour: '#1b7040',
  transport: 'get',
  form: ({ box, select, radios }) =>
    table([
      ['关键词：', `${select('lx', ['=全文', 'title=职位名称', 'company=公司名称'])} ${box('gjc')}`],
      ['工作地点：', select('dd', ['=不限', ...valuesOf(jobs, 'city', 'zh')])],
      ['职位类别：', select('lb', ['=不限', ...valuesOf(jobs, 'category', 'zh')])],
      ['工作性质：', radios('xz', ['=不限', ...valuesOf(jobs, 'type', 'zh')])],
      ['年薪范围：', select('nx', ['=不限', '-300000=30万元以下', '300000-500000=30万-50万元', '500000-=50万元以上'])],
      ['', '<input type="submit" value="搜索职位">'],
    ]),
  conditions: ({ one, all }) => [
    matches(one('lx') || ['title', 'company'], one('gjc')),
    oneOf('city', all('dd')),
    oneOf('category', all('lb')),
    oneOf('type', all('xz')),
    inBucket('salary', one('nx'), YUAN_PER_DOLLAR),
  ],
}

export const jobSites = [hirewren, vacancyGazette, juncaiqiao]
