#include "ui/widgets/jsonview.h"

#include "ui/theme/colors.h"
#include "ui/widgets/controls.h"

#include <QRegularExpression>

namespace patchbay {

namespace {

constexpr int maxColoredPosition = 110'000;
/// Each change of color in a line adds to the time that its layout takes.
constexpr qsizetype maxColoredTokens = 200;

struct JsonToken
{
    int start;
    int length;
    QColor JsonColors::*color;
};

/// None unless the whole line is made of JSON's tokens. Its last string may be cut off.
QList<JsonToken> jsonTokensIn(const QString &line)
{
    static const QRegularExpression token(
        R"(\G[\s{}\[\],:]*+(?:("(?:[^"\\]++|\\.?)*+"(?=\s*:))|("(?:[^"\\]++|\\.?)*+"?))"
        R"(|(-?\d[\d.eE+-]*+)|(true|false|null)|$))");
    constexpr std::array colorOfGroup{&JsonColors::key, &JsonColors::string, &JsonColors::number, &JsonColors::literal};
    QList<JsonToken> tokens;
    for (const QRegularExpressionMatch &match : token.globalMatch(line)) {
        const int group = match.lastCapturedIndex();
        if (group == 0 || tokens.size() == maxColoredTokens)
            return tokens;
        tokens.append({int(match.capturedStart(group)), int(match.capturedLength(group)), colorOfGroup.at(group - 1)});
    }
    return {};
}

} // namespace

QPlainTextEdit *jsonView(const QString &name, const QString &accessibleName)
{
    QPlainTextEdit *view = codeView(name, accessibleName);
    view->setWordWrapMode(QTextOption::WrapAnywhere); // Wrapping at words is quadratic in a line that has none.
    new JsonHighlighter(*view, view->document());
    return view;
}

QPlainTextEdit *jsonEditor(const QString &name, const QString &accessibleName)
{
    QPlainTextEdit *editor = jsonView(name, accessibleName);
    editor->setReadOnly(false);
    return editor;
}

QString typedText(const QPlainTextEdit &editor)
{
    QString text = editor.document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
    // Shift+Enter types a line separator, which is no white space to JSON.
    bool isInString = false;
    bool isEscaped = false;
    for (QChar &character : text) {
        if (!isInString && character.isSpace() && character.unicode() > u' ')
            character = u' ';
        isInString ^= character == u'"' && !isEscaped;
        isEscaped = character == u'\\' && !isEscaped;
    }
    return text;
}

void makeFrameless(QAbstractScrollArea *view, QTextDocument *document)
{
    view->setFrameShape(QFrame::NoFrame);
    view->viewport()->setBackgroundRole(QPalette::Window);
    document->setDocumentMargin(1); // Room for the cursor, which shows the focus.
}

void showJson(QPlainTextEdit *view, const QString &text)
{
    const QString shown = shortenedForView(text);
    if (view->document()->toRawText().replace(QChar::ParagraphSeparator, u'\n') != shown)
        view->setPlainText(shown);
}

QString shortenedForView(const QString &text, qsizetype room)
{
    constexpr qsizetype lineCost = 20;
    qsizetype length = 0;
    for (; length < text.size() && room > 0; ++length)
        room -= text[length] == u'\n' ? lineCost : 1;
    if (length == text.size())
        return text;
    return text.first(length) + u'\n' + JsonHighlighter::tr("… The rest is too long to show.");
}

JsonHighlighter::JsonHighlighter(QWidget &view, QTextDocument *document)
    : QSyntaxHighlighter(document)
    , m_view(view)
{
    view.installEventFilter(this);
}

void JsonHighlighter::highlightBlock(const QString &line)
{
    if (currentBlock().position() + line.size() > maxColoredPosition
        || currentBlock().blockFormat().boolProperty(plainProperty))
        return;
    const JsonColors &colors = Colors::of(m_view.palette()).json;
    for (const auto &[start, length, color] : jsonTokensIn(line))
        setFormat(start, length, colors.*color);
}

bool JsonHighlighter::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        rehighlight();
    return QSyntaxHighlighter::eventFilter(watched, event);
}

} // namespace patchbay
