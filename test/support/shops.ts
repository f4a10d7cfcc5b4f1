// Pages whose search is made of several forms.

export const BOX = `<form action=/find role=search><input type=search name=q placeholder="Search teas" size=60>
  <button>Search</button></form>`

export const SORT = `<form action=/find style="margin-top:300px"><label>Sort by <select name=sort>
  <option value=best>Relevance<option value=price>Price<option value=new>Newest</select></label></form>`

export const facets = ({
  form = 'action=/find',
  hidden = '',
} = {}) => `<aside style="width:200px"><form ${form}>${hidden}
  <h3>Kind</h3><label><input type=checkbox name=kind value=green> Green</label><br>
  <label><input type=checkbox name=kind value=black> Black</label>
  <h3>Origin</h3><select name=origin><option value="">Any<option value=in>India<option value=ke>Kenya</select>
  <p><button>Apply filters</button></form></aside>`

export const shop = (...parts: string[]) => `<!doctype html><title>Tea shop</title>${parts.join('\n')}`

export const LIVE_FACETS = `<!doctype html><title>Tea shop</title><div style="display:flex;gap:60px">
  <aside style="width:200px"><h3>Kind</h3>
  <label><input type="checkbox" id=green onchange="o.options[1].text='India (5)'"> Green</label><br>
  <label><input type="checkbox"> Black</label><h3>Origin</h3>
  <select id="o"><option value="">Everywhere<option value="in">India (12)<option value="ke">Kenya (7)</select></aside>
  <main><form role="search" onsubmit="out.append('Found ' + [q.value, green.checked, o.value]); return false">
  <input type="search" id=q placeholder="Search teas" size="60"><button>Search</button></form><p id=out></p></main></div>`

export const HEADER_AND_MAIN = `<!doctype html><title>Permit search</title><header style="text-align:right">
  <form action="/everything"><input type="search" name="q" aria-label="Search"><button>Go</button></form></header>
  <main><h1>Permit search</h1><form action="/permits"><p><label>Applicant <input name="a"></label>
  <p><label>District <select name="d"><option value="">Any<option>North<option>South</select></label>
  <p><button>Search</button></form></main>`

export const LINK_FACETS = `<aside><h2>Narrow down</h2><h3>Habitat</h3><ul><li><a href="?">Any</a>
  <li><a href="?habitat=marsh">Marsh</a><li><a href="?habitat=forest">Forest</a></ul>
  <h3>Verified</h3><ul><li><a href="?">Any</a><li><a href="?ok=1">Yes</a><li><a href="?ok=0">No</a></ul></aside>`

export const CHIPS = `<style>.chip { cursor: pointer; padding: 4px } .lit { color: red }</style>
  <div class=filters onclick="event.target.classList.toggle('lit'); out.append('Found ' + event.target.textContent)">
  <div><span>Colour:</span> <span><button class=chip>All</button> <button class=chip>Green</button> <button class=chip>Black</button></span></div>
  <div><span>Size:</span> <span><button class=chip>All</button> <button class=chip>Small</button> <button class=chip>Large</button></span></div>
  </div><p id=out></p><p>Black</p>`

export const HEADER_BOX =
  '<header><form action=/all><input type=search name=s aria-label="Search the site"></form></header>'
