import type { CueWords } from './cue.ts'

/**
 * The commonest form words of German, Dutch, the Nordic and Romance languages, Polish, Czech, Turkish, Russian,
 * Japanese, Korean and Arabic. Layout carries these languages; the words only help with ranges, prompts and buttons.
 */
export const otherLanguages: CueWords = {
  search:
    'suche|suchen|finden|zoek|zoeken|sök|søg|søk|hae|haku|recherche|rechercher|chercher|trouver|buscar|busca|búsqueda|pesquisar|pesquisa|procurar|cerca|ricerca|szukaj|wyszukaj|hledat|vyhledat|keresés|ara|arama|cari|tìm|поиск|найти|искать|пошук|検索|검색|بحث|חיפוש|filtrar|filtrer|filtern',
  submit: 'senden|anzeigen|envoyer|valider|enviar|invia|aplicar|отправить|показать|送信',
  reset:
    'zurücksetzen|löschen|wissen|effacer|réinitialiser|annuler|limpiar|limpar|borrar|cancelar|annulla|сброс|сбросить|очистить|クリア|リセット',
  act: 'speichern|merken|abonnieren|abbestellen|entfernen|anlegen|erstellen|suchauftrag|suchagent|suchabo|benachrichtigen|papierkorb|opslaan|bewaar|bewaren|abonneer|abonneren|verwijder|verwijderen|spara|bevaka|prenumerera|radera|ta bort|lagre|abonner|slet|slett|tallenna|poista|tilaa|enregistrer|sauvegarder|abonnez|supprimer|créer|alerte|corbeille|guardar|guarda|suscribir|suscribirse|suscribirme|suscríbete|eliminar|crear|alerta|salvar|assinar|subscrever|excluir|apagar|criar|salva|iscriviti|elimina|crea|avvisami|zapisz|subskrybuj|usuń|obserwuj|uložit|odebírat|smazat|odstranit|mentés|törlés|feliratkozás|kaydet|sil|abone|simpan|hapus|berlangganan|lưu|xóa|сохранить|подписаться|удалить|создать|зберегти|підписатися|видалити|削除|購読|登録|お気に入り|저장|삭제|구독|알림|حفظ|حذف|اشترك|اشتراك|שמור|מחק',
  command:
    'gem|bearbeiten|hinzufügen|teilen|drucken|exportieren|kaufen|bewerken|toevoegen|modifier|ajouter|partager|imprimer|exporter|acheter|editar|añadir|agregar|adicionar|compartir|imprimir|exportar|comprar|modifica|aggiungi|edytuj|dodaj|изменить|добавить|купить|編集|追加',
  bulk: 'mehrfachaktionen|massenaktionen|ausgewählte|markierte|geselecteerde|bulkacties|markerade|valgte|groupées|sélectionnés|en lote|seleccionados|em massa|selecionados|di gruppo|selezionati|zaznaczone|vybrané|toplu|выбранные|отмеченные|一括|選択した|일괄|선택한',
  action:
    'aktion|aktionen|actie|acties|åtgärd|acción|acciones|ação|ações|azione|azioni|akcja|akce|işlem|действие|действия|작업',
  signIn:
    'anmelden|passwort|connexion|mot de passe|contraseña|senha|wachtwoord|hasło|пароль|логин|войти|ログイン|パスワード',
  enter: 'bitte|saisissez|entrez|tapez|votre|introduce|ingrese|escriba|digite|inserisci|wpisz|введите|入力',
  choose:
    'wählen|auswählen|bitte wählen|kies|selecteer|välj|vælg|velg|choisir|choisissez|sélectionnez|sélectionner|seleccione|selecciona|seleccionar|elige|selecione|escolha|seleziona|scegli|wybierz|vyberte|válassz|seçiniz|seçin|выберите|選択|선택',
  any: 'alle|alles|beliebig|egal|alla|kaikki|tous|toutes|tout|indifférent|todos|todas|todo|cualquier|cualquiera|qualquer|tutti|tutte|qualsiasi|wszystkie|dowolna|dowolny|vše|összes|tümü|hepsi|все|любой|любая|любое|не важно|すべて|全て|指定なし|전체',
  example: 'z b|bijv|bv|t ex|f eks|p ex|ej|p ej|ejemplo|exemple|exemplo|es|np|например',
  min: 'новее|neuer|von|ab|van|vanaf|från|fra|de|du|desde|da|dal|od|от|с|mínimo|minimo|minimális|mini|من',
  max: 'старше|älter|bis|tot|till|til|à|au|hasta|até|al|do|до|по|máximo|massimo|maximális|maxi|まで|إلى',
  between: 'bis|und|tot|en|till|til|og|à|au|et|a|y|hasta|até|al|e|do|до|по|から|إلى',
  journey:
    'hinflug|rückflug|abflug|anreise|abreise|vertrek|aankomst|départ|retour|arrivée|aller|salida|llegada|regreso|ida|vuelta|volta|partida|partenza|arrivo|ritorno|avgang|retur|udrejse|hjemrejse|вылет|заезд|выезд|туда|обратно',
  date: 'datum|dato|fecha|data|tarih|tarihi|дата|日付|날짜',
  time: 'uhrzeit|zeit|tijd|tid|heure|hora|ora|godzina|saat|время',
  day: 'tag|dag|jour|día|dia|giorno|dzień|день|jj|tt',
  month: 'monat|maand|måned|månad|mois|mes|mês|mese|miesiąc|месяц',
  year: 'jahr|baujahr|jaar|bouwjaar|år|année|año|ano|anno|rok|yıl|год|aaaa|jjjj',
  money:
    'preis|prijs|pris|hinta|prix|precio|preço|prezzo|cena|ár|fiyat|цена|стоимость|зарплата|miete|loyer|salaire|gehalt|価格|料金|家賃|가격|السعر',
  count:
    'anzahl|erwachsene|kinder|adultes|enfants|adultos|niños|adulti|bambini|voksne|voksen|børn|barn|kilometerstand|площадь',
  firstName: 'vorname|voornaam|prénom',
  lastName: 'nachname|achternaam|apellido|apellidos|cognome|sobrenome|фамилия',
  yesNo: 'nur|alleen|kun|endast|seulement|uniquement|solo|sólo|apenas|somente|tylko|только|のみ',
  equals: 'genau|exakt|exacte|exacta|exacto|exata|esatta|dokładnie|точное|точно|完全一致',
  contains: 'enthält|contient|contiene|contém|содержит|部分一致',
  startsWith: 'beginnt|commence|empieza|comienza|começa|inizia|начинается',
  allWords:
    'alle wörter|allen begriffen|alle woorden|tous les mots|tous les termes|todas las palabras|todas as palavras|tutte le parole|все слова',
  anyWord: 'ein wort|einem begriff|un des mots|cualquier palabra|qualquer palavra|любое слово|любое из слов',
  connector: 'und|oder|nicht|et|ou|sauf|y|o|и|или|не',
  every: 'alle|alles|alla|kaikki|tous|toutes|todos|todas|tutti|tutte|wszystkie|все|und|et|y|и',
  field:
    'сообщениях|сообщений|тексте|beiträge|betreff|messages|titres|mensajes|títulos|titel|titre|título|titolo|tytuł|autor|auteur|autore|verlag|éditeur|editorial|schlagwort|sujet|название|автор|заголовках|названиях|タイトル',
  sort: 'sortieren|sortierung|sorteer|sorteren|sortera|sorter|trier|tri|ordenar|ordina|sortuj|сортировка|сортировки|сортировать|упорядочить|並び|정렬',
  direction:
    'aufsteigend|absteigend|oplopend|aflopend|croissant|décroissant|ascendente|descendente|crescente|decrescente|rosnąco|malejąco|возрастанию|убыванию|昇順|降順',
  paging: 'pro seite|per pagina|par page|por página|na stronie|на странице|表示件数',
  filler: 'и|und|et|y|oder|ou',
  origin: 'von|ab|van|från|fra|de|desde|da|od|от|من',
}
