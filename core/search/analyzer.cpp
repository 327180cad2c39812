#include "core/search/analyzer.h"

#include <QSet>
#include <QStringList>

#include <libstemmer.h>

namespace patchbay {

namespace {

constexpr qsizetype maxWordLength = 64;

enum class LetterKind { Separator, Joiner, Lower, Upper, Digit, Unspaced };

LetterKind letterKindOf(char32_t character)
{
    using enum LetterKind;
    if (character >= 'a' && character <= 'z')
        return Lower;
    if (character == '_' || character == '-')
        return Joiner;
    if (QChar::isDigit(character))
        return Digit;
    if (character < 0x80)
        return character >= 'A' && character <= 'Z' ? Upper : Separator;
    if (!QChar::isLetter(character) && !QChar::isMark(character))
        return Separator;

    switch (QChar::script(character)) {
    case QChar::Script_Han:
    case QChar::Script_Hiragana:
    case QChar::Script_Katakana:
    case QChar::Script_Hangul: // It has spaces, but none before its particles.
    case QChar::Script_Thai:
    case QChar::Script_Lao:
    case QChar::Script_Khmer:
    case QChar::Script_Myanmar:
        return Unspaced;
    default:
        // Unicode gives no script to the long vowel of Japanese, or to an emoji's variation selector.
        if (character == U'ー')
            return Unspaced;
        if (character == 0xfe0f)
            return Separator;
        return QChar::isUpper(character) ? Upper : Lower;
    }
}

/// Reuses its buffers, because an index of thousands of tools passes half a million words through it.
class WordSplitter
{
public:
    WordSplitter(const QString &text, const std::function<void(const Word &)> &visit)
        : m_text(text.normalized(QString::NormalizationForm_KC))
        , m_visit(visit)
    {}

    void run()
    {
        for (qsizetype position = 0; position < m_text.size();) {
            const char32_t character = characterAt(position);
            position += QChar::requiresSurrogates(character) ? 2 : 1;
            add(character, position);
        }
        endCompound();
    }

private:
    char32_t characterAt(qsizetype position) const
    {
        if (position >= m_text.size())
            return 0;
        const QChar unit = m_text[position];
        const bool isPair =
            unit.isHighSurrogate() && position + 1 < m_text.size() && m_text[position + 1].isLowSurrogate();
        return isPair ? QChar::surrogateToUcs4(unit, m_text[position + 1]) : unit.unicode();
    }

    /// `HTTPServer` splits before its `S`, but `URLs` is one word.
    bool startsWord(LetterKind kind, qsizetype next) const
    {
        using enum LetterKind;
        if (kind != Upper || m_previous != Upper)
            return kind != m_previous && !(kind == Lower && m_previous == Upper);
        const auto isLower = [this](qsizetype position) { return letterKindOf(characterAt(position)) == Lower; };
        return isLower(next) && isLower(next + 1);
    }

    void add(char32_t character, qsizetype next)
    {
        const LetterKind kind = letterKindOf(character);
        if (kind == LetterKind::Separator) {
            endCompound();
        } else if (kind == LetterKind::Joiner) {
            endWord();
        } else if (kind == LetterKind::Unspaced) {
            endCompound();
            addUnspaced(character);
        } else {
            if (startsWord(kind, next))
                endWord();
            const bool isFolded = character < 0x80 && kind != LetterKind::Upper;
            if (isFolded)
                m_word.text.append(QChar(character));
            else
                m_word.text.append(QStringView(QChar::fromUcs4(QChar::toCaseFolded(character))));
        }
        m_previous = kind;
    }

    void addUnspaced(char32_t character)
    {
        const QString before = m_previous == LetterKind::Unspaced ? m_character.text : QString();
        m_character.text = QString::fromUcs4(&character, 1);
        m_visit(m_character);
        if (!before.isEmpty())
            m_visit({.text = before + m_character.text, .kind = Word::Bigram, .parts = 2});
    }

    void endWord()
    {
        if (m_word.text.isEmpty())
            return;
        if (m_word.text.size() <= maxWordLength)
            m_visit(m_word);
        m_compound.text.append(QStringView(m_word.text));
        ++m_compound.parts;
        m_word.text.resize(0);
    }

    void endCompound()
    {
        endWord();
        if (m_compound.parts > 1 && m_compound.text.size() <= maxWordLength)
            m_visit(m_compound);
        m_compound.text.resize(0);
        m_compound.parts = 0;
    }

    const QString m_text;
    const std::function<void(const Word &)> &m_visit;
    LetterKind m_previous = LetterKind::Separator;
    Word m_word;
    Word m_character{.text = {}, .kind = Word::Character};
    Word m_compound{.text = {}, .kind = Word::Compound, .parts = 0};
};

} // namespace

void forEachWord(const QString &text, const std::function<void(const Word &)> &visit)
{
    WordSplitter(text, visit).run();
}

bool isStopWord(const QString &word)
{
    static const QSet<QString> stopWords = [] {
        const QStringList words =
            QStringLiteral(
                // Determiners and pronouns.
                "a an the this that these those some any each every all both either such other another "
                "i me my mine myself we us our ours you your yours yourself he him his she her it its itself "
                "they them their there here something anything someone anyone "
                "what which who whom whose when where why how "
                // Auxiliaries, and what is left of their contractions.
                "am is are was were be been being do does did have has had having "
                "can could may might must shall should will would s t d m ll re ve don doesn didn isn aren "
                // Prepositions, conjunctions and adverbs.
                "about as at by for from in into of on onto to with within through via "
                "and or but if so than then because while whether also just very really too not no "
                // The phrases around a request.
                "please kindly hello hi hey thanks thank want need")
                .split(u' ');
        return QSet<QString>(words.begin(), words.end());
    }();
    return stopWords.contains(word);
}

Stemmer::Stemmer()
    : m_stemmer(sb_stemmer_new("english", "UTF_8"), sb_stemmer_delete)
{
    Q_CHECK_PTR(m_stemmer.get());
}

QString Stemmer::stem(const QString &word)
{
    const QByteArray bytes = word.toUtf8();
    const sb_symbol *stem =
        sb_stemmer_stem(m_stemmer.get(), reinterpret_cast<const sb_symbol *>(bytes.constData()), int(bytes.size()));
    Q_CHECK_PTR(stem);
    return QString::fromUtf8(reinterpret_cast<const char *>(stem), sb_stemmer_length(m_stemmer.get()));
}

} // namespace patchbay
