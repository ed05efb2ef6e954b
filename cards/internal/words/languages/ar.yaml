# Model-written; no native speaker has reviewed it. en.yaml says where each word appears.
sheet: الورقة $n من $total
actual-size: اطبع بالحجم الفعلي
flip-long-edge: اقلب على الحافة الطويلة
flip-short-edge: اقلب على الحافة القصيرة
single-sided: اطبع على وجه واحد
fold-line: اطوِ عند الخط المتقطع
cut-tiles: قصّ كل خط مستقيم من طرفه إلى طرفه، والخطوط المائلة أخيرًا.
poster-join: قصّ عند الخطوط المتصلة في اليسار والأعلى، ثم ألصق فوق الخطوط المنقطة
ruler: 50 مم
icon-credit: "الأيقونات: Lorc و Delapouite وآخرون، game-icons.net، بترخيص CC BY 3.0"
list-separator: "، "
list-and: " و"
contents: المحتويات
credits: شكر وتقدير
font-credit: "الخطوط: $fonts، بترخيص SIL Open Font License 1.1"
made-with: صُنع باستخدام pnpress
shuffle: اخلط
players: عدد اللاعبين
fact-players: "اللاعبون: $n"
fact-age: "العمر: $n"
fact-age-from: "العمر: $n+"
fact-minutes: "الدقائق: $n"
copies-each: $names ($n من كل نوع)
designs: "عدد الأنواع: $n"
tip: نصيحة
example: مثال
note: ملاحظة
setup-always: دائمًا
setup-each: $n لكل لاعب
setup-copies: $name × $n
setup-some: $name × $n
setup-more: إضافة $n حسب الاختيار
setup-dealt: البطاقات لكل لاعب
setup-center: في الوسط
setup-note: $cards ($note)
guide-title: ماذا تطبع وكيف
guide-choose: اختر مجلدًا واحدًا
guide-folders: في كل مجلد اللعبة نفسها. اختر مقاس ورقك، بالألوان أو بحبر أقل.
guide-color: بالألوان
guide-low-ink: حبر أقل
guide-print: اطبع وركّب
guide-scale: في نافذة الطباعة اختر «الحجم الفعلي» أو 100%، ولا تختر «ملاءمة الصفحة». جرّب ورقة واحدة أولًا.
guide-sheets: الأوراق
guide-both-sides: اطبع على الوجهين
guide-by-hand: للطباعة على الوجهين يدويًا، اطبع الوجوه أولًا، ثم أعد الأوراق إلى الدرج لطباعة الظهور.
guide-cut: استخدم ورقًا سميكًا. قصّ من جهة الوجه على طول العلامات.
guide-fold: اطوِ عند الخط المتقطع والطباعة إلى الخارج. ألصق النصفين واتركهما يجفّان، ثم قصّ على طول العلامات.
guide-sleeves: قصّ الوجوه والظهور، وضع كل زوج في غلاف واحد.
guide-standee: قصّ كل مجسّم شريطًا واحدًا واطوِ الخطوط المتقطعة. ألصق وجهيه ظهرًا لظهر وافتح القاعدتين.
guide-poster: ابدأ بالورقة A1. قصّ كل ورقة تالية عند خطوطها المتصلة في اليسار والأعلى، وألصقها بحيث تخفي الخطوط المنقّطة في جاراتها بالكاد. قصّ المحيط كله في النهاية.
guide-booklet: كتيّب القواعد
guide-booklet-steps: حافظ على ترتيب الأوراق. اطوِها من المنتصف والغلاف إلى الخارج، ودبّسها عند الطيّة.
guide-rules: القواعد للشاشة
guide-rules-steps: القواعد نفسها بترتيب القراءة. لا حاجة إلى طباعتها.
guide-box: العلبة
guide-box-steps: استخدم ورقًا مقوّى. قصّ الخطوط المتصلة واطوِ المتقطعة. ألصق كل لسان مظلّل خلف الجانب الذي يحمل رقمه.
