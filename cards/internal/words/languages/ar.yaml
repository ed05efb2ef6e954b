# Model-written; no native speaker has reviewed it. en.yaml says where each word appears.
sheet: الورقة $n من $total
actual-size: اطبع بالحجم الفعلي
flip-long-edge: اقلب على الحافة الطويلة
flip-short-edge: اقلب على الحافة القصيرة
single-sided: اطبع على وجه واحد
fold-line: اطوِ عند الخط المتقطع
ruler: 50 مم
icon-credit: "الأيقونات: Lorc و Delapouite وآخرون، game-icons.net، بترخيص CC BY 3.0"
list-separator: "، "
list-and: " و"
contents: المحتويات
credits: شكر وتقدير
font-credit: "الخطوط: $fonts، بترخيص SIL Open Font License 1.1"
made-with: صُنع باستخدام pnpress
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
