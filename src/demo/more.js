// Appends the next page of results: at a press of the button, or when the end of an endless list comes into view.
async function loadMore(trigger) {
  const address = trigger.dataset.more
  if (!address) return
  delete trigger.dataset.more
  const page = new DOMParser().parseFromString(await (await fetch(address)).text(), 'text/html')
  if (!trigger.isConnected) return
  document.querySelector('.rows').append(...page.querySelector('.rows').children)
  document.querySelector('.pager').replaceWith(page.querySelector('.pager') ?? '')
}

addEventListener('click', ({ target }) => loadMore(target))

const ends = new IntersectionObserver((entries) => {
  for (const { isIntersecting, target } of entries) if (isIntersecting) loadMore(target)
})
new MutationObserver(() => {
  for (const end of document.querySelectorAll('.pager[data-more]')) ends.observe(end)
}).observe(document.body, { childList: true, subtree: true })
