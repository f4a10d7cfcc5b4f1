/** @jsxImportSource react */
import { useState } from 'react'
import { createRoot } from 'react-dom/client'

/** Its inputs are controlled and have no names, so only what React has noticed is searched for. */
function Shop({ genres, formats }: { genres: string[]; formats: string[] }) {
  const [values, setValues] = useState({ title: '', author: '', genre: '', format: '', maxPrice: '' })
  const [results, setResults] = useState('')

  const bound = (key: keyof typeof values) => ({
    id: key,
    value: values[key],
    onChange: ({ target }: { target: { value: string } }) => setValues((old) => ({ ...old, [key]: target.value })),
  })
  const box = (key: keyof typeof values, label: string, type = 'text') => (
    <div className="field floating">
      <input {...bound(key)} type={type} placeholder=" " />
      <label htmlFor={key}>{label}</label>
    </div>
  )
  const select = (key: keyof typeof values, label: string, options: string[]) => (
    <div className="field floating">
      <select {...bound(key)}>
        <option value="">Any</option>
        {options.map((option) => (
          <option key={option}>{option}</option>
        ))}
      </select>
      <label htmlFor={key}>{label}</label>
    </div>
  )
  const search = async () => setResults(await (await fetch(`/quillby/results?${new URLSearchParams(values)}`)).text())

  return (
    <>
      <div className="search">
        {box('title', 'Book title')}
        {box('author', 'Written by')}
        {select('genre', 'Genre', genres)}
        {select('format', 'Format', formats)}
        {box('maxPrice', 'Max price ($)', 'number')}
        <button type="button" onClick={search}>
          Search
        </button>
      </div>
      <div dangerouslySetInnerHTML={{ __html: results }} />
    </>
  )
}

const root = document.getElementById('app')
if (root) {
  const { genres = '', formats = '' } = root.dataset
  createRoot(root).render(<Shop genres={genres.split(',')} formats={formats.split(',')} />)
}
