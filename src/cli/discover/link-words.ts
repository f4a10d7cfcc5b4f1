// Words are parted by spaces, and the words of a phrase by `_`. Accents do not count.
// A word of a script without spaces may stand inside a longer run.

/** They promise a search form. */
export const SEARCH_WORDS = {
  en: 'search advsearch advancedsearch advanced find finder query lookup catalog catalogue opac database filter',
  zh: '搜索 搜尋 搜寻 检索 檢索 查询 查詢 查找 筛选 篩選 sousuo jiansuo chaxun',
  other: `suche suchen recherche rechercher buscar busca búsqueda ricerca cerca pesquisa zoeken szukaj поиск 検索 검색`,
}

/** They name a page to look at, or a way of looking. */
export const READING_WORDS = {
  en: `view show display list listing index browse read more detail details info home main default page pages next previous
    all full simple basic quick expert form results result overview about help faq contact explore discover learn visit
    get go see look compare shop rent sell fly travel cruise sail drive dine stay eat live meet teach serve give support develop locate
    category categories tag topic forum article articles post item items product products news wiki site portal content
    issues pulls comments reviews files commits history recent media map sitemap directory library books collection collections
    en html login the a our`,
  zh: '查看 浏览 瀏覽 详情 詳情 详细 詳細 更多 列表 首页 首頁 目录 目錄 进入 進入 阅读 閱讀 全文 高级 高級 进阶 進階 简单 簡單 站内 站內',
  other: `anzeigen ansehen mehr erweiterte voir liste plus avancée ver más lista avanzada avançada avanzata vedi meer
    uitgebreid więcej zaawansowane подробнее расширенный 一覧 상세 목록`,
}

/** At the end of a name, they say that it is a list of things. */
export const LIST_WORDS = {
  en: 'list listing index overview directory management manage',
  zh: '列表 管理 中心 目录 目錄 一览 一覽 liebiao guanli',
  other: 'liste lista übersicht verwaltung список 一覧 목록',
}

/** They name a section of a site, and nothing that one could do. */
export const PLACE_WORDS = {
  en: `home main default about help admin administration dashboard console panel portal intranet backend workspace area app
    account profile my member private internal staff people team library inventory stock history activity inbox forum wiki
    news media content data shop store browse explore form page`,
  zh: '首页 首頁 后台 後台 工作台 控制台',
}

/** They name an action wherever they stand. */
export const ACTION_WORDS = {
  en: `logout log_out logoff log_off signout sign_out signoff sign_off exit quit disconnect end_session delete del rm
    remove destroy erase trash untrash purge wipe discard clear empty flush reset revert rollback undo restore cancel abort
    approve unapprove reject accept decline deny dismiss confirm revoke activate deactivate enable disable toggle suspend
    terminate kill restart reboot shutdown install uninstall publish unpublish unarchive subscribe unsubscribe unsub optout
    opt_out optin opt_in add addtocart addcart buy_now checkout vote upvote downvote unlike unfollow unwatch unstar unlock
    unblock unban unpin mark_as mark_all mark_read markread markallread save submit send resend impersonate`,
  zh: `退出 登出 注销 註銷 删 刪 移除 清空 清除 取消 撤销 撤銷 撤回 退订 退訂 退款 加入购物车 加入購物車 加入收藏 立即购买 立即購買
    批准 驳回 駁回 拒绝 拒絕 同意 审核通过 審核通過 禁用 启用 啟用 停用 封禁 重置 重启 重啟 还原 還原 作废 作廢 点赞 點讚 签到 簽到
    标记 標記 设为 設為 置顶 置頂 下架 解绑 解綁 tuichu zhuxiao shanchu quxiao qingkong`,
  germanic: `abmelden abmeldung ausloggen löschen loeschen entfernen leeren stornieren abbrechen abbestellen kündigen
    bestätigen genehmigen freigeben ablehnen sperren zurücksetzen hinzufügen speichern aktivieren deaktivieren uitloggen
    afmelden verwijder verwijderen annuleren opzeggen goedkeuren logga_ut logg_ut log_ud loggaut radera ta_bort slett slet avbryt`,
  romance: `déconnexion déconnecter supprimer effacer retirer vider annuler désabonner désinscrire valider approuver refuser
    ajouter salir cerrar_sesión desconectar eliminar borrar quitar vaciar cancelar anular aprobar rechazar confirmar añadir
    agregar darse_de_baja sair excluir apagar remover aprovar adicionar esci disconnetti elimina cancella rimuovi svuota
    annulla approva aggiungi deconectare șterge`,
  slavic: `выход выйти удалить очистить отменить отписаться одобрить подтвердить добавить вийти видалити wyloguj usuń anuluj
    wyczyść zatwierdź dodaj odhlásit odhlášení smazat odstranit zrušit odjava obriši`,
  other: `ログアウト サインアウト 削除 取消 取り消 キャンセル 解除 退会 承認 カートに入れる 로그아웃 삭제 취소 탈퇴 승인 비우기 çıkış sil
    iptal kijelentkezés törlés kirjaudu_ulos poista keluar hapus đăng_xuất xóa αποσύνδεση διαγραφή خروج حذف התנתק מחק ออกจากระบบ`,
}

/** Programmers join these to their object without a mark: deleteitem, userlogout. */
export const JOINED_ACTIONS = 'delete remove logout logoff signout unsubscribe cancel approve save addto shanchu'

/** They name a thing as often as an action: /archive is a page, but "Archive" beside one record is not. */
export const TWO_WAY_WORDS = {
  en: `archive ban block bookmark book check claim close complete copy done duplicate favorite favourite fav flag fork like
    lock mark mute order pause pin process rate refund release report run spam star start stop switch sync update upgrade
    watch wishlist`,
  zh: '收藏 关注 關注 订阅 訂閱 投票 审核 審核 通过 通過 确认 確認 发布 發佈 归档 歸檔 关闭 關閉 锁定 鎖定 恢复 恢復 添加 提交 保存 举报 舉報 完成 支付 续借 續借',
}

/** Parameters whose value tells the server what to do. */
export const COMMAND_PARAMETER =
  /^_?(\w*action|act|ac|a|do|op|operation|cmd|command|task|method|func|function|fn|event|handler|mode|exec|aktion|accion|acao)$/i

/** Parameters that pick a page, or a way to show it. */
export const PICKING_PARAMETER =
  /^(\w*(id|page|cat|category|type|lang|path|name|sort|view)|[cfmnpqrst]|no|node|pg|paged|idx|ns|title|slug|tag|topic|forum|board|section|dept|department|subject|author|brand|genre|year|month|letter|tab|route|option|module|mod|controller|locale|language|hl|keywords?|term|order|orderby|dir|start|offset|limit|from|ref|source)(\[\w*\])?$/i

/** A site signs a link only if following it does something. */
export const TOKEN_PARAMETER =
  /token|nonce|csrf|xsrf|sectok|sesskey|sesc$|form_?(key|hash)|signature|secret|hmac|^(sig|hash|auth|otp|crumb)$/i

/** A visit or a campaign: no part of which page is meant. */
export const VISIT_PARAMETER = /^(utm_|__hs|_ga$)|sess(ion)?[_-]?id|^(oscsid|zenid|cfid|cftoken|gclid|fbclid)$/i
