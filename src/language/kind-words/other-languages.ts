import type { TopicWords } from './topic.ts'

/** Japanese, Korean, Turkish, Hungarian, Greek, Arabic, Persian, Hebrew, Hindi, Thai, Vietnamese and Indonesian. */
export const otherLanguages: TopicWords = {
  search:
    '検索|探す|さがす|검색|찾기|조회|ara|arama|bul|keres|αναζήτηση|بحث|ابحث|البحث|جستجو|חיפוש|חפש|खोज|खोजें|ค้นหา|tìm|cari|pencarian',
  keyword: 'キーワード|フリーワード|키워드|anahtar|từ khóa|kata kunci',
  filter: '絞り込|絞込|필터|szűr',
  sort: '並び|정렬|sırala',
  facet: 'カテゴリ|ジャンル|タイトル|著者|카테고리|제목',
  any: 'すべて|指定なし|전체|tümü|összes|الكل|tất cả|semua',
  price: '価格|料金|가격|fiyat|السعر|giá|harga',
  travel: '出発|到着|チェックイン|宿泊|출발|도착|체크인',
  signIn:
    'ログイン|サインイン|로그인|giriş|belép|bejelentkez|σύνδεση|είσοδος|دخول|تسجيل الدخول|ورود|התחבר|כניסה|เข้าสู่ระบบ|đăng nhập|masuk',
  signUp: '会員登録|新規登録|가입|kayıt|kaydol|üye ol|regisztr|εγγραφή|تسجيل|ثبت نام|הרשמה|สมัคร|đăng ký|daftar',
  user: 'ユーザ|아이디|kullanıcı|felhasználó|χρήστη|المستخدم|کاربری|משתמש|pengguna',
  password: 'パスワード|비밀번호|şifre|jelszó|κωδικός|المرور|رمز|סיסמה|รหัสผ่าน|mật khẩu|sandi',
  again: '再入力|確認用|재입력|tekrar|تأكيد|nhập lại|ulangi',
  remember: 'hatırla|تذكرني|ghi nhớ|ingat',
  forgot: '忘れ|unuttum|elfelejt|نسيت|فراموش|quên|lupa',
  recover: '再設定|再発行|비밀번호 찾기|아이디 찾기|재설정|sıfırla',
  email: 'メール|이메일|e posta|البريد|ایمیل|อีเมล',
  ownName: '名前|氏名|이름|성명|soyad|adınız|név|όνομα|الاسم|họ tên|nama',
  phone: '전화|연락처|الهاتف|điện thoại',
  address: '住所|주소|alamat',
  contact: '問い合わせ|問合せ|문의|iletişim|kapcsolat|liên hệ',
  message: 'メッセージ|本文|내용|üzenet|μήνυμα|الرسالة|پیام|הודעה|nội dung|pesan',
  subject: '件名|konu|tárgy|الموضوع',
  comment: 'コメント|댓글|yorum|تعليق|bình luận',
  subscribe: '購読|구독|abone|feliratkoz|اشترك|berlangganan',
  newsletter: 'メルマガ|ニュースレター|뉴스레터|bülten|hírlev',
  buy: 'カート|購入|注文|장바구니|구매|sepet|kosár|καλάθι|السلة|خرید|giỏ hàng|beli',
  quantity: '수량|adet',
  locale: '言語|언어',
  edit: '저장|kaydet|حفظ',
  remove: '削除|삭제|حذف',
  send: '送信|보내기|gönder|küld|αποστολή|إرسال|ارسال|שלח|gửi|kirim',
}
