type: troxua_glossary.GlossaryPage
parent: "@page:home"
vi:
  title: Thuật ngữ
  slug: thuat-ngu
  summary: Các từ dùng trong các trò chơi, kèm chữ Hán, nghĩa tiếng Anh và cách đọc gần đúng cho người nước ngoài.
en:
  title: Glossary
  slug: glossary
  summary: The Vietnamese words used in these games, with their Chinese (Hán) characters where we know them. Each has a rough guide to its sound, with lines that show how the voice rises and falls.
