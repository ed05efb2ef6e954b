# The usual names of columns, by meaning. Case, spaces, a leading "Card" and anything in brackets do not
# count. Each list runs from English through the European languages to the Asian ones; they are model-written.
name: [name, title, Titel, Kartenname, nom, titre, nombre, título, nome, titolo, naam, nazwa, название, имя, назва, tên, tên thẻ, nama,
  名称, 名稱, 名字, 卡名, 名前, カード名, 이름, ชื่อ, الاسم, اسم, שם, नाम]
cost: [cost, mana cost, mana, casting cost, energy, price, Kosten, Manakosten, Preis, coût, cout, prix, coste, costo, precio, custo, koszt,
  стоимость, цена, вартість, chi phí, giá, biaya, 费用, 費用, 消耗, コスト, 비용, ค่าร่าย, التكلفة, עלות, लागत]
image: [image, art, artwork, picture, photo, illustration, img, image file, art file, portrait, Bild, imagen, ilustración, imagem, immagine, foto,
  afbeelding, obraz, obrazek, изображение, картинка, зображення, hình, ảnh, hình ảnh, gambar, 图片, 圖片, 插图, 插圖, 画像, イラスト, 이미지, 그림,
  รูปภาพ, الصورة, صورة, תמונה, चित्र]
icon: [icon, symbol, emblem, icône, icone, icono, ícone, icona, pictogram, ikona, иконка, значок, biểu tượng, ikon, 图标, 圖示, 圖標, アイコン, 아이콘,
  ไอคอน, أيقونة, סמל]
focus: [focus, image focus]
type: [type, type line, kind, category, class, school, Typ, Kartentyp, Kategorie, Schule, catégorie, école, tipo, categoría, categoria, escuela, soort,
  rodzaj, тип, категория, школа, loại, jenis, 类型, 類型, 类别, 類別, 种类, 種類, タイプ, 종류, 유형, ประเภท, النوع, نوع, סוג, प्रकार]
text: [text, rules text, rules, rule, effect, effects, ability, abilities, description, desc, body, oracle text, Regeltext, Effekt, Fähigkeit, Beschreibung,
  texte, effet, capacité, texto, efecto, habilidad, descripción, efeito, habilidade, descrição, testo, effetto, descrizione, tekst, beschrijving, opis,
  efekt, текст, эффект, описание, способность, опис, nội dung, mô tả, hiệu ứng, teks, deskripsi, 效果, 描述, 说明, 說明, 文本, 文字, 内容, 內容, 能力, 技能,
  テキスト, 効果, 説明, 효과, 설명, 내용, ข้อความ, คำอธิบาย, النص, الوصف, טקסט, תיאור, विवरण]
flavour: [flavour, flavor, flavour text, flavor text, quote, lore, Stimmungstext, Zitat, ambiance, texte d'ambiance, citation, ambientación, cita, citação,
  citazione, citaat, cytat, цитата, trích dẫn, 背景, 背景故事, 风味文字, 風味文字, フレーバー, フレーバーテキスト, 배경, اقتباس, ציטוט]
attack: [attack, atk, att, power, strength, str, damage, dmg, Angriff, Stärke, attaque, force, ataque, fuerza, força, poder, attacco, forza, aanval, atak, siła,
  атака, сила, tấn công, công, serangan, 攻击, 攻擊, 攻击力, 攻擊力, 力量, 攻撃, 攻撃力, パワー, 공격, 공격력, โจมตี, الهجوم, התקפה, हमला]
defence: [defence, defense, def, toughness, health, hp, life, hit points, armour, armor, Verteidigung, Leben, Widerstand, défense, endurance, vie, pv, defensa,
  vida, resistencia, defesa, difesa, vita, verdediging, obrona, życie, защита, здоровье, захист, phòng thủ, thủ, máu, pertahanan, 防御, 防禦, 防御力, 防禦力, 生命,
  生命值, 血量, 守備力, 体力, 방어, 방어력, 체력, ป้องกัน, الدفاع, הגנה, रक्षा]
color: [color, colour, tint, Farbe, couleur, cor, colore, kleur, kolor, цвет, колір, màu, warna, 颜色, 顏色, 色, 색, 색상, สี, اللون, צבע, रंग]
team: [team, side, faction, alignment, allegiance, Fraktion, Partei, Seite, équipe, camp, equipo, bando, facción, equipe, facção, squadra, fazione, drużyna, frakcja,
  команда, фракция, phe, đội, tim, 阵营, 陣營, 队伍, 陣営, チーム, 진영, 팀, ฝ่าย, الفريق, קבוצה, टीम]
role: [role, character, Rolle, rôle, personnage, rol, personaje, papel, ruolo, rola, роль, vai, vai trò, peran, 角色, 身份, 役職, 역할, บทบาท, الدور, תפקיד]
goal: [goal, objective, win condition, win, victory, aim, Ziel, but, objectif, objetivo, meta, obiettivo, doel, cel, цель, мета, mục tiêu, tujuan, 目标, 目標,
  胜利条件, 勝利條件, 勝利条件, 목표, 승리 조건, เป้าหมาย, الهدف, מטרה, लक्ष्य]
spell: [spell, spell name, item, item name, Zauber, sort, hechizo, conjuro, magia, incantesimo, заклинание, 法术, 法術, 呪文, 주문]
level: [level, lvl, lv, spell level, tier, Stufe, Grad, niveau, nivel, nível, livello, poziom, уровень, рівень, cấp, cấp độ, tingkat, 等级, 等級, レベル, 레벨, ระดับ,
  المستوى, רמה, स्तर]
pick: [pick, blanks, picks]
question: [question, front, q, prompt, term, word, Frage, Vorderseite, Begriff, Wort, recto, mot, pregunta, anverso, palabra, pergunta, frente, palavra, domanda,
  fronte, vraag, voorkant, pytanie, przód, вопрос, слово, питання, câu hỏi, mặt trước, từ, pertanyaan, 问题, 問題, 正面, 单词, 單字, 質問, 表, 単語, 질문, 문제, 앞면,
  คำถาม, السؤال, שאלה, प्रश्न]
answer: [answer, back, a, definition, meaning, translation, response, Antwort, Rückseite, Bedeutung, Übersetzung, réponse, verso, définition, traduction, respuesta,
  reverso, definición, traducción, resposta, risposta, retro, antwoord, achterkant, odpowiedź, tył, ответ, перевод, відповідь, trả lời, đáp án, mặt sau, nghĩa,
  jawaban, 答案, 背面, 释义, 意思, 答え, 解答, 裏, 意味, 답, 정답, 뒷면, คำตอบ, الجواب, الإجابة, תשובה, उत्तर]
hint: [hint, clue, tip, Hinweis, Tipp, indice, pista, dica, suggerimento, podpowiedź, подсказка, підказка, gợi ý, petunjuk, 提示, ヒント, 힌트, คำใบ้, تلميح, רמז, संकेत]
category: [category, topic, subject, tag, tags, deck, chapter, lesson, Thema, thème, tema, onderwerp, temat, тема, chủ đề, 主题, 主題, 分类, 分類, カテゴリ, 주제, หมวด, الفئة, נושא]
rank: [rank, value, Wert, Rang, valeur, valor, valore, waarde, ranga, достоинство, ранг, 点数, 點數, ランク, 数字, 숫자, الرتبة]
suit: [suit, suite, enseigne, palo, naipe, seme, масть, chất, 花色, スート, マーク, 무늬, ดอก]
